import { Game } from '@roshambo/ui';
import ar from '@roshambo/ui/locales/ar';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function ArabicGame(): ReactElement {
  return <Game lang="ar" dir="rtl" messages={ar} bestOf={3} />;
}
