import { lizardSpock } from '@roshambo/core';
import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function FiveMoveGame(): ReactElement {
  return <Game rules={lizardSpock} bestOf={3} />;
}
