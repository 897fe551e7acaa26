import { whoseTurn } from '@roshambo/core';
import { viewerOf } from '@roshambo/core/internal';
import type { ShownGame } from '../../internal/part.js';
import type { RoundResultProps } from './round-result.js';

/** Whether the game closed before anyone had won it by its rounds. */
export const isCutShort = ({ closed, winner, score, winsNeeded }: ShownGame): boolean =>
  !!closed && !(winner && score[winner] === winsNeeded);

/** What `RoundResult` shows of a game. */
export function readGame(game: ShownGame): RoundResultProps {
  const { players, rules, score, winner, closed, picked, phase, seat, error } = game;
  // The hook is waiting, though the source does not have this seat's pick.
  const sender = phase === 'waiting' && whoseTurn(game, viewerOf(players, seat));
  return {
    ...{ players, rules, score, winner, closed, seat, error },
    // Why it closed takes the place of the last round.
    round: isCutShort(game) ? null : game.rounds.at(-1),
    picked: sender ? { ...picked, [sender]: true } : picked,
    sending: !!sender,
    silent: game.resumed,
    countdown: phase === 'revealing' ? game.revealDelay : undefined,
  };
}
