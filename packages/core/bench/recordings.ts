import type { ClassicMove } from '@roshambo/core/vanilla';

/** One recorded round: the person's move, and that of the bot that they faced. */
export type RecordedRound = [person: ClassicMove, bot: ClassicMove];

const MOVES: Record<string, ClassicMove> = { R: 'rock', P: 'paper', S: 'scissors' };

/** Reads a game a line: the person's moves as R, P and S, a tab, and the bot's. */
export function parseRecordings(text: string, file: string): RecordedRound[][] {
  const games = text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (!line.trim()) return [];
    const [, person, bot] = /^([RPS]+)\s+([RPS]+)$/.exec(line.trim().toUpperCase()) ?? [];
    if (!person || person.length !== bot?.length) {
      throw new Error(
        `${file}, line ${index + 1}: expected two equally long runs of R, P and S, with a tab between.`,
      );
    }
    return [[...person].map((move, at): RecordedRound => [MOVES[move]!, MOVES[bot[at]!]!])];
  });
  if (!games.length) throw new Error(`${file} holds no games.`);
  return games;
}
