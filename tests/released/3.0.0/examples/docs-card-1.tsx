import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

export default function App() {
  return <Game compact bestOf={3} style={{ maxWidth: 320 }} />;
}
