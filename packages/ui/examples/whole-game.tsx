import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function WholeGame(): ReactElement {
  return <Game player1={{ name: 'Ada' }} bestOf={3} />;
}
