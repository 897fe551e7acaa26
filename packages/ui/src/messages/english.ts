// A player may be named "You", and then English needs "You win" and "Your moves".

const isYou = (name: string): boolean => name.toLowerCase() === 'you';

/** A name and the verb that agrees with it: "Ada wins", but "You win". */
export const withVerb = (name: string, forOthers: string, forYou: string): string =>
  isYou(name) ? `You ${forYou}` : `${name} ${forOthers}`;

/** "Ada’s", but "Your". */
export const possessive = (name: string): string => (isYou(name) ? 'Your' : `${name}’s`);
