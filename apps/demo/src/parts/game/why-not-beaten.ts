import { judge, type Round, type Rules } from '@roshambo/core';
import { expectedMove } from '@roshambo/core/internal';

const PAYOFFS = { win: 1, tie: 0, lose: -1 };

/** Why the learning opponent did not beat a move that it expected. Nothing, for any other round. */
export function whyNotBeaten(round: Round, rules: Rules): string | undefined {
  const { forecast, moves, winner } = round;
  if (winner === 'player2' || expectedMove(round) !== moves.player1) return;

  const worthOf = (reply: string): number =>
    rules.moves.reduce(
      (sum, move) => sum + (forecast?.odds[move] ?? 0) * PAYOFFS[judge(rules, reply, move)],
      0,
    );
  return rules.moves.some((reply) => worthOf(reply) > worthOf(moves.player2))
    ? 'It expected your move, but it varies its replies, the first ones most, to be harder to read.'
    : 'It expected your move, but played the best reply to all these odds together.';
}
