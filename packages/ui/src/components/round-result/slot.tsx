import type { Round, Seat } from '@roshambo/core';
import type { ReactNode } from 'react';
import type { ComponentsProps } from '../../internal/components.js';
import { Hand, iconOf, type IconProps } from '../../internal/hand/hand.js';
import { toneOf } from '../../internal/seats.js';
import type { GameMessages } from '../../messages/game-messages.js';
import { moveLabel } from '../../messages/words.js';

interface SlotProps extends IconProps, ComponentsProps {
  words: GameMessages;
  seat: Seat;
  round: Round | null | undefined;
  /** Without a round: a pick face down, the winner of a closed game, or neither. */
  state: 'hidden' | 'win' | 'empty';
  /** Whether a hand that has not picked is drawn as a fist. */
  hasRock: boolean;
}

/** One seat's hand: its move in the round, a pick face down, or a fist at the ready. */
export function Slot({
  words,
  seat,
  round,
  state,
  hasRock,
  icons,
  components,
}: SlotProps): ReactNode {
  const move = round?.moves[seat];
  const outcome = round && toneOf(round.winner, seat);
  if (components?.Hand) {
    return (
      <span className="rps-own-hand">
        <components.Hand seat={seat} state={outcome ?? state} move={move} />
      </span>
    );
  }
  if (move !== undefined) {
    return (
      <span className="rps-slot" data-state={outcome}>
        <Hand move={move} label={moveLabel(words, move)} icons={icons} />
      </span>
    );
  }
  const fist = hasRock && iconOf('rock', icons);
  return (
    <span className="rps-slot" data-state={state}>
      {state === 'hidden' ? (
        <span className="rps-secret">?</span>
      ) : (
        fist && <span className="rps-icon rps-fist">{fist}</span>
      )}
    </span>
  );
}
