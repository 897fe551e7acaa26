// What the prize recipe leaves to its host: a sign-in and a database.
const kept = (globalThis.kept ??= new Map());

export const userIdOf = (headers) => /user=([^;]+)/.exec(headers.get('cookie'))?.[1] ?? null;

export function oncePerUser(user, what, make) {
  const key = `${user} ${what}`;
  if (!kept.has(key)) kept.set(key, make());
  return kept.get(key);
}

export const saveOutcome = (user, outcome) => oncePerUser(user, 'outcome', () => outcome);

export const outcomeOf = (user) => kept.get(`${user} outcome`);
