import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

export const App = () => <Game player1={{ name: 'Ada' }} bestOf={3} />;
