import { useGameSource } from '@roshambo/core';
import { OnlineBoard, useRoom } from '@roshambo/online';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { GameScreen } from '../game/game-screen.js';
import { RematchActions } from '../game/rematch-actions.js';
import { useCountdown } from '../game/settings.js';
import { NameField } from '../setup/name-field.js';
import { cutName, type Setup } from '../setup/setup.js';
import { usePreference } from '../shell/use-preference.js';
import { rememberGame } from '../shell/use-route.js';
import { roomQuery } from './game-server.js';
import { describeRoom, keepRoom, termsOf } from './kept-rooms.js';
import { latestNews, NO_NAME } from './news.js';
import { rowOf, useFreshRow } from './room-follower.js';
import { Share } from './share.js';
import { useHiddenTitle } from './use-hidden-title.js';
import { WaysOn } from './ways-on.js';

interface RoomProps {
  server: string;
  room: string;
  /** The local game to fall back on. */
  setup: Setup;
}

/** With no countdown at all, the second half of a double tap would pick for the next round. */
const SHORTEST_COUNTDOWN_MS = 450;
const PLAYER_MESSAGES = { names: { Player: NO_NAME, 'Player 2': NO_NAME } };

/** An online game: the library's screen, among the site's own cards. */
export function Room({ server, room, setup }: RoomProps): ReactNode {
  const [name, setName] = usePreference('name:player');
  const [watch, setWatch] = useState(false);
  const live = useRoom({
    server,
    room,
    name: cutName(name),
    askToJoin: true,
    watch,
  });
  const { source, seat, status, state, invitation } = live;
  const revealDelay = useCountdown() || SHORTEST_COUNTDOWN_MS;
  const game = useGameSource(source, { seat: watch ? null : seat, revealDelay });

  const row = rowOf(room, live);
  const isPlayable = !!row && !row.isOver;
  const remember = useEffectEvent(() => {
    if (!row) return;
    keepRoom(row);
    rememberGame({ room });
  });
  useEffect(() => remember(), [isPlayable, row?.rounds]);
  useFreshRow(room, live);

  const news = row ? latestNews(state, seat) : '';
  useHiddenTitle(news, news + state.allRounds.length);

  const terms = invitation ?? (status === 'joining' || status === 'failed' ? null : state);
  const link = new URL(roomQuery(room), location.href).href;
  // Where Rematch has been, it stays, so that nothing else comes under the finger.
  const isPlayedOut = game.winner && game.score[game.winner] === game.winsNeeded;
  const end =
    isPlayedOut && !watch ? (
      <RematchActions
        game={game}
        setup={setup}
        isOff={!state.canRematch || state.wantsRematch[seat]}
      />
    ) : (
      <WaysOn setup={setup} />
    );

  return (
    <GameScreen
      game={invitation ? { ...game, rules: invitation.rules } : game}
      messages={watch ? undefined : PLAYER_MESSAGES}
      renderBoard={(board) => (
        <OnlineBoard
          {...board}
          room={live}
          heading={terms ? describeRoom(termsOf(terms)) : 'Online'}
          link={link}
          share={<Share link={link} />}
          fallback={<WaysOn setup={setup} primary={!state.error?.canWatch} />}
          name={name}
          onNameChange={setName}
          onWatch={() => setWatch(true)}
          renderEnd={() => end}
        />
      )}
    >
      {isPlayable && (
        <div className="card extras">
          <NameField label="Your name" placeholder="Optional" name={name} onChange={setName} />
        </div>
      )}
    </GameScreen>
  );
}
