/** The words of the charts and of `RulesList`. */
export interface ChartMessages {
  /** The title of `LeadChart`. */
  lead: (name: string) => string;
  /** A lead, which is negative when behind. */
  signed: (lead: number) => string;
  /** What `LeadChart` shows, for screen readers. */
  leadSummary: (name: string, rounds: number, now: number, best: number, worst: number) => string;
  /** The title of `OutcomeChart`. */
  outcomes: string;
  /** The title of `MoveChart`. */
  movesBy: (name: string) => string;
  /** The title of `StreakChart`. */
  longestStreak: string;
  /** The accessible name of `RulesList`. */
  rules: string;
}

const signed = (lead: number): string => (lead > 0 ? `+${lead}` : lead < 0 ? `−${-lead}` : '0');

export const chartMessages: ChartMessages = {
  lead: (name) => `${name}’s lead`,
  signed,
  leadSummary: (name, rounds, now, best, worst) =>
    `${name}’s lead after ${rounds} ${rounds === 1 ? 'round' : 'rounds'} is ${signed(now)}. ` +
    `It was ${signed(best)} at best and ${signed(worst)} at worst.`,
  outcomes: 'Rounds',
  movesBy: (name) => `${name}’s moves`,
  longestStreak: 'Longest winning streak',
  rules: 'Rules',
};
