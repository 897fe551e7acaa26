import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';
import './themed.css';

export default function ThemedGame(): ReactElement {
  return (
    <div className="arcade">
      <Game bestOf={3} />
    </div>
  );
}
