import { defineRules } from '@roshambo/core';
import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';
import './elements.css';

const elements = defineRules({
  fire: { wood: 'burns' },
  water: { fire: 'puts out' },
  wood: { water: 'soaks up' },
});

const icon = (path: string): ReactElement => (
  <svg viewBox="0 0 24 24" fill="currentColor">
    <path d={path} />
  </svg>
);

const icons = {
  fire: icon('M13 1c0 5 7 7 7 14a8 8 0 0 1-16 0c0-3 1-5 3-7l2 4c0-4 1-8 4-11z'),
  water: icon('M12 1c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14z'),
  wood: icon('M12 1l7 9h-3l6 8h-8v5h-4v-5H2l6-8H5z'),
};

export default function ElementsGame(): ReactElement {
  return <Game className="elements" rules={elements} icons={icons} bestOf={5} />;
}
