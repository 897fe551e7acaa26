import { Game } from '@roshambo/ui';

export const App = () => <Game storageKey="my-game" />;
