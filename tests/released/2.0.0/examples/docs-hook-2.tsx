import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

export default function App() {
  return (
    <Game
      bestOf={1}
      renderEnd={({ winner, rematch }) =>
        winner === 'player1' ? <b>Well played</b> : <button onClick={() => rematch()}>Again</button>
      }
    />
  );
}
