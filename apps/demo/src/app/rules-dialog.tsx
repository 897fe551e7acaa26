import { RulesList } from '@roshambo/ui';
import type { ReactNode } from 'react';
import { KEYS, useSwitch } from '../data/settings.js';
import { RULES, type Setup } from '../data/setup.js';

const labelOf = (move: string): string => move.charAt(0).toUpperCase() + move.slice(1);

/** What beats what, and each move's keys. */
export function RulesDialog({ setup }: { setup: Setup }): ReactNode {
  const [hasKeys] = useSwitch('hotkeys');
  const rules = RULES[setup.rules];
  return (
    <>
      <RulesList rules={rules} />
      <p className="hint">Ties count for nobody.</p>
      <h3 className="label">{hasKeys ? 'Keys' : 'Keys, once turned on in Settings'}</h3>
      <ul className="keys">
        {rules.moves.map((move, index) => (
          <li key={move}>
            <span>{`${labelOf(move)} `}</span>
            <kbd>{KEYS[move]?.toUpperCase()}</kbd>
            <span> or </span>
            <kbd>{index + 1}</kbd>
          </li>
        ))}
      </ul>
    </>
  );
}
