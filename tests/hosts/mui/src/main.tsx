import Button from '@mui/material/Button';
import Drawer from '@mui/material/Drawer';
import { lizardSpock, Match, useGameSource, type GameSource } from '@roshambo/core';
import { createRoom, OnlineGame } from '@roshambo/online';
import { Board, Game, type GameProps } from '@roshambo/ui';
import ar from '@roshambo/ui/locales/ar';
import de from '@roshambo/ui/locales/de';
import es from '@roshambo/ui/locales/es';
import '@roshambo/ui/styles.css';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { AntButton } from './ant-button';
import { AriaButton } from './aria-button';
import { FiveTags } from './five-tags';
import { pieces } from './pieces';
import ShopCard from './shop-card';

const refuse = (): never => {
  throw new Error('No room');
};

/** Each word of the address adds its props. */
const PROPS: Record<string, GameProps<string>> = {
  mui: { components: { Button } },
  aria: { components: { Button: AriaButton } },
  ant: { components: { Button: AntButton } },
  pieces: { components: pieces },
  five: { rules: lizardSpock },
  friend: { player2: { name: 'Grace' } },
  long: {
    player1: { name: 'Maximiliane Wolkenstein' },
    player2: { name: 'Bartholomew Featherstone' },
  },
  countdown: { revealDelay: 300 },
  hotkeys: { hotkeys: { scope: 'page' } },
  note: { note: 'Win for 10% off' },
  unsaved: { storageKey: 'game', storage: { getItem: refuse, setItem: refuse } },
  ar: { messages: ar, dir: 'rtl' },
  de: { messages: de },
  es: { messages: es },
};

const match = new Match({ player1: { name: 'Lin' }, player2: { name: 'Omar' }, bestOf: 3 });
const ended = {
  ...match.getState(),
  winner: 'player2',
  closed: { reason: 'left', by: 'player1' },
} as const;
const abandoned: GameSource = {
  resumed: true,
  getState: () => ended,
  subscribe: match.subscribe,
  pick: refuse,
  rematch: refuse,
};

function Finished(): ReactNode {
  return (
    <div className="rps rps-game" data-compact>
      <Board game={useGameSource(abandoned)} compact hideMoves readOnly />
    </div>
  );
}

const query = new URLSearchParams(location.search);
const room = query.has('invite')
  ? await createRoom({ server: '/api/game', bestOf: 1, name: 'Ada', spectators: true })
  : query.get('room');
if (room) history.replaceState(null, '', location.search.replace('invite', `room=${room}`));
const props: GameProps<string> = Object.assign({}, ...[...query.keys()].map((word) => PROPS[word]));
const { components, hotkeys } = props;

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <h1>Shop</h1>
    <form action="submitted">
      {room && query.has('tags') ? (
        <FiveTags room={room} />
      ) : room ? (
        <OnlineGame compact server="/api/game" room={room} {...{ components, hotkeys }} />
      ) : query.has('shop') ? (
        <ShopCard />
      ) : query.has('finished') ? (
        <Finished />
      ) : (
        <Game compact bestOf={3} {...props} />
      )}
    </form>
    <Drawer keepMounted open={false}>
      Your basket
    </Drawer>
  </StrictMode>,
);
