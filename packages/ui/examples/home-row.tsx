import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function HomeRowGame(): ReactElement {
  return <Game hotkeys={{ keys: { rock: 'j', paper: 'k', scissors: 'l' } }} />;
}
