import { defineRules } from '@roshambo/core';
import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

const elements = defineRules({
  fire: { wood: 'burns' },
  water: { fire: 'puts out' },
  wood: { water: 'soaks up' },
});

export default function App() {
  return <Game rules={elements} icons={{ fire: '🔥', water: '💧', wood: '🌲' }} />;
}
