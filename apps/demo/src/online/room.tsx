import { defaultName, otherSeat, useRockPaperScissors, type Seat } from '@roshambo/core';
import { useRoom, type RoomState } from '@roshambo/online';
import { useEffect, type ReactNode } from 'react';
import { GameScreen } from '../game/game-screen.js';
import { useCountdown } from '../game/settings.js';
import { NameField } from '../setup/name-field.js';
import { SetupSummary } from '../setup/setup-summary.js';
import type { Setup } from '../setup/setup.js';
import { MAX_NAME_LENGTH } from '../setup/use-names.js';
import { usePreference } from '../shell/use-preference.js';
import { rememberGame } from '../shell/use-route.js';
import { DeadEnd } from './dead-end.js';
import { Invitation } from './invitation.js';
import { describeRoom, forgetRoom, keepRoom } from './kept-rooms.js';
import { useHiddenTitle } from './use-hidden-title.js';

export interface RoomProps {
  server: string;
  room: string;
  /** The local game to fall back on. */
  setup: Setup;
}

const LOST = 'Connection lost. Trying again…';
const NO_NAME = 'Friend';
const messages = { names: { Player: NO_NAME, 'Player 2': NO_NAME } };

function nameOf({ players }: RoomState, seat: Seat): string {
  const { name } = players[seat];
  // The marks keep a right-to-left name from reordering its sentence.
  return name === defaultName(seat, false) ? NO_NAME : `\u2068${name}\u2069`;
}

/** An online game, from the invitation on. */
export function Room({ server, room, setup }: RoomProps): ReactNode {
  const [name, setName] = usePreference('name:player');
  const live = useRoom({ server, room, name: name.slice(0, MAX_NAME_LENGTH) });
  const { source, seat, status, error, state } = live;
  const game = useRockPaperScissors({ source, seat, revealDelay: useCountdown() });

  const theirs = otherSeat(seat);
  const friend = state.joined ? nameOf(state, theirs) : '';
  const bestOf = `${state.bestOf ?? 'endless'}` as Setup['bestOf'];
  const rules = state.rules.moves.includes('spock') ? 'lizard-spock' : 'classic';
  const rounds = state.allRounds.length;
  const isSeated = status !== 'joining' && status !== 'failed';
  useEffect(() => {
    if (!isSeated) return;
    keepRoom({ room, bestOf, rules, friend, rounds });
    rememberGame({ room });
  }, [room, bestOf, rules, friend, rounds, isSeated]);
  useEffect(() => {
    if (error?.code === 'no-room') forgetRoom(room);
  }, [room, error]);

  const hasJoined = friend && !rounds && !state.picked[theirs] && `${friend} has joined`;
  const wantsRematch = state.wantsRematch[theirs] && `${friend} wants a rematch`;
  const latest =
    wantsRematch ||
    hasJoined ||
    (friend &&
      (state.picked[theirs] || state.rounds.length ? `${friend} has picked` : 'The rematch is on'));
  useHiddenTitle(isSeated ? latest : '', latest + rounds);

  if (!isSeated) {
    if (!error)
      return (
        <p className="loading hint" role="status">
          Joining the game…
        </p>
      );
    const { code } = error;
    return (
      <DeadEnd
        reason={code === 'room-full' || code === 'no-room' ? code : 'unreachable'}
        setup={setup}
      />
    );
  }

  const hasAsked = state.wantsRematch[seat] && `Waiting for ${friend} to accept…`;
  const note =
    status === 'reconnecting'
      ? LOST
      : game.winner
        ? wantsRematch || hasAsked
        : game.phase === 'picking' && hasJoined;
  return (
    <>
      <SetupSummary title={describeRoom({ bestOf, rules })} />
      <GameScreen
        game={game}
        messages={messages}
        note={note && <span role="status">{note}</span>}
        isRematchAsked={!!hasAsked}
        inPlaceOfBoard={
          !state.joined && (
            <Invitation room={room} status={state.connected ? 'Waiting for them to join…' : LOST} />
          )
        }
      >
        <div className="card extras">
          <NameField label="Your name" placeholder="Optional" name={name} onChange={setName} />
        </div>
      </GameScreen>
    </>
  );
}
