import { lizardSpock } from '@roshambo/core';
import { Game } from '@roshambo/ui';

export default function ServerComponent() {
  return <Game rules={lizardSpock} bestOf={5} storageKey="game" />;
}
