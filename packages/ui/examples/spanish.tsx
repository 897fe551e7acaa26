import { Game } from '@roshambo/ui';
import es from '@roshambo/ui/locales/es';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

// Piedra, pApel, Tijera.
const keys = { rock: 'p', paper: 'a', scissors: 't' };

export default function SpanishGame(): ReactElement {
  return <Game lang="es" messages={es} hotkeys={{ keys }} bestOf={3} />;
}
