import { useGameSource } from '@roshambo/core';
import { OnlineBoard, useRoom } from '@roshambo/online';
import { useEffect, type ReactNode } from 'react';
import { GameScreen } from '../../parts/game/game-screen.js';
import { RematchActions } from '../../parts/game/rematch-actions.js';
import { useCountdown } from '../../data/settings.js';
import { InviteButton } from '../../parts/invite-button.js';
import { NameField } from '../../parts/name-field.js';
import { cutName, type Setup } from '../../data/setup.js';
import { getPreference, setPreference, usePreference } from '../../data/use-preference.js';
import { rememberGame } from '../../data/use-route.js';
import { roomQuery } from '../../data/game-server.js';
import {
  describeRoom,
  keepRoom,
  termsOf,
  updateRoom,
  type RoomTerms,
} from '../../data/kept-rooms.js';
import { callOf, latestNews, NO_NAME, summaryOf } from '../../data/news.js';
import { useIsLarge } from '../../parts/use-is-large.js';
import { Share } from './share.js';
import { useHiddenTitle } from './use-hidden-title.js';
import { WaysOn } from './ways-on.js';
import './online.css';

interface RoomProps {
  server: string;
  room: string;
  /** The local game to fall back on. */
  setup: Setup;
  /** Called once the room's length and rules are known. */
  onTerms: (terms: RoomTerms) => void;
}

const NAMES = { Player: NO_NAME, 'Player 2': NO_NAME };
const WATCHER_MESSAGES = {
  watching:
    'Both seats are taken, so you are watching. If one is yours, use the browser that you played in.',
};

/** An online game: the library's screen, among the site's own cards. */
export function Room({ server, room, setup, onTerms }: RoomProps): ReactNode {
  const [name, setName] = usePreference('name:player');
  const live = useRoom({ server, room, name: cutName(name), watch: 'auto' });
  const { source, seat, status, state, invitation, isWatching } = live;
  const revealDelay = useCountdown();
  const game = useGameSource(source, { seat: isWatching ? null : seat, revealDelay });

  const isIn = status !== 'joining' && status !== 'failed';
  const row = isIn && !isWatching ? summaryOf(room, state, seat) : null;
  const isPlayable = !!row && !row.isOver;
  // As text, so that only a change writes it.
  const rowText = row && JSON.stringify(row);
  useEffect(() => {
    if (!rowText) return;
    keepRoom(JSON.parse(rowText));
    rememberGame({ room });
  }, [rowText, room]);
  useEffect(() => {
    // The bare address must not go on opening a dead end.
    if (status === 'failed' && getPreference('room') === room) setPreference('room', '');
  }, [status, room]);

  useHiddenTitle(row && latestNews(state, seat, !!source.resumed));

  const known = invitation ?? (isIn ? state : null);
  const { bestOf, rules } = known ? termsOf(known) : {};
  useEffect(() => {
    if (bestOf && rules) onTerms({ room, bestOf, rules });
  }, [room, bestOf, rules, onTerms]);

  // Nobody waits for a player whose pick is on its way, or is being counted down.
  const isAnswered = game.phase === 'waiting' || game.phase === 'revealing';
  const call = isPlayable && !isAnswered ? callOf(state, seat) : '';
  const playerMessages = {
    names: NAMES,
    rematchOffered: call,
    picked: (friend: string) => `${friend} has picked. Your move.`,
  };

  function play(...pick: Parameters<typeof game.play>): ReturnType<typeof game.play> {
    updateRoom({ room, playedAt: new Date().toJSON() });
    return game.play(...pick);
  }

  const isNameFirst = !useIsLarge() && !state.joined;
  const nameCard = isPlayable && (
    <div className="card">
      <NameField label="Your name" placeholder="Optional" name={name} onChange={setName} />
    </div>
  );

  const link = new URL(roomQuery(room), location.href).href;
  // Where Rematch has been, it stays, so that nothing else comes under the finger.
  const isPlayedOut = game.winner && game.score[game.winner] === game.winsNeeded;
  const end =
    isPlayedOut && !isWatching ? (
      <RematchActions game={game}>
        <InviteButton setup={setup} />
      </RematchActions>
    ) : (
      <WaysOn setup={setup} />
    );

  return (
    <GameScreen
      game={invitation ? { ...game, rules: invitation.rules } : { ...game, play }}
      messages={isWatching ? undefined : { names: NAMES }}
      renderBoard={(board) => (
        <>
          {isNameFirst && nameCard}
          <OnlineBoard
            {...board}
            data-single-taps
            data-awaited={!!call || undefined}
            messages={isWatching ? WATCHER_MESSAGES : playerMessages}
            room={live}
            heading={known ? describeRoom(termsOf(known)) : 'Online'}
            link={link}
            share={<Share link={link} />}
            fallback={<WaysOn setup={setup} />}
            name={name}
            onNameChange={setName}
            renderEnd={() => end}
          />
        </>
      )}
    >
      {!isNameFirst && nameCard}
    </GameScreen>
  );
}
