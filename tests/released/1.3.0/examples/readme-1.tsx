import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

export default function App() {
  return <Game bestOf={3} revealDelay={900} storageKey="my-game" />;
}
