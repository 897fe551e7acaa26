import { possessive } from './english.js';

/** The words of the charts and of `RulesList`. */
export interface ChartMessages {
  /** The title of `LeadChart`. */
  lead: (name: string) => string;
  /** The title of `LeadChart`, given a `seat`. */
  yourLead: string;
  /** A lead, which is negative when behind. */
  signed: (lead: number) => string;
  /** The top of `LeadChart`'s scale, on the side of `name`. Nobody need have led by that many rounds. */
  ahead: (rounds: number, name: string) => string;
  /** The foot of its scale, where `name` is the other side. */
  behind: (rounds: number, name: string) => string;
  /** Stands over the lead after the last round. */
  leadNow: string;
  /** What `LeadChart` shows, for screen readers. */
  leadSummary: (name: string, rounds: number, now: number, best: number, worst: number) => string;
  /** The same, given a `seat`. */
  yourLeadSummary: (rounds: number, now: number, best: number, worst: number) => string;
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

const summarize: ChartMessages['yourLeadSummary'] = (rounds, now, best, worst) =>
  `lead after ${rounds} ${rounds === 1 ? 'round' : 'rounds'} is ${signed(now)}. ` +
  `It was ${signed(best)} at best and ${signed(worst)} at worst.`;

export const chartMessages: ChartMessages = {
  lead: (name) => `${possessive(name)} lead in rounds won`,
  yourLead: 'Your lead in rounds won',
  signed,
  ahead: signed,
  behind: (rounds) => signed(-rounds),
  leadNow: 'Now',
  leadSummary: (name, ...figures) => `${possessive(name)} ${summarize(...figures)}`,
  yourLeadSummary: (...figures) => `Your ${summarize(...figures)}`,
  outcomes: 'Rounds',
  movesBy: (name) => `${possessive(name)} moves`,
  longestStreak: 'Longest winning streak',
  rules: 'Rules',
};
