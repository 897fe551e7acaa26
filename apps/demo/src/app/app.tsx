import { useLayoutEffect, useState, type ReactNode } from 'react';
import { LocalGame } from '../screens/local-game/local-game.js';
import { useLeftGame } from './use-left-game.js';
import { gameServer } from '../data/game-server.js';
import type { RoomTerms } from '../data/kept-rooms.js';
import { Room } from '../screens/online-game/room.js';
import { WaysOn } from '../screens/online-game/ways-on.js';
import { usePreference } from '../data/use-preference.js';
import { queryOf } from '../data/setup.js';
import { Header } from './header.js';
import { useRoute } from '../data/use-route.js';

/** The whole site. */
export function App(): ReactNode {
  const [terms, setTerms] = useState<RoomTerms>();
  const { room, setup, game } = useRoute(terms);
  const [left, forgetLeft] = useLeftGame(game);
  const [theme] = usePreference('theme');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <>
      <Header setup={setup} room={room} game={game} />
      <main>
        {room === null ? (
          game && <LocalGame key={queryOf(setup)} stored={game} left={left} onRound={forgetLeft} />
        ) : gameServer ? (
          <Room key={room} server={gameServer} room={room} setup={setup} onTerms={setTerms} />
        ) : (
          <section className="card no-room">
            <p role="alert">This copy of Roshambo has no online play.</p>
            <WaysOn setup={setup} />
          </section>
        )}
      </main>
      <footer className="hint">
        <span>Hands from Font Awesome Free, CC BY 4.0</span>
        {import.meta.env.PROD && (
          <a className="link" href="./licences.txt">
            Licences
          </a>
        )}
      </footer>
    </>
  );
}
