import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

export default function App() {
  return <Game storageKey="my-game" />;
}
