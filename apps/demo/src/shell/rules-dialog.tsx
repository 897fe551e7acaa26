import { RulesList } from '@roshambo/ui';
import type { ReactNode } from 'react';
import { RULES, type Setup } from '../setup/setup.js';
import { usePreference } from './use-preference.js';

/** What beats what, and the switch that WCAG asks for beside page-wide hotkeys. */
export function RulesDialog({ setup }: { setup: Setup }): ReactNode {
  const [hotkeys, setHotkeys] = usePreference('hotkeys');
  const rules = RULES[setup.rules];
  const isOn = hotkeys !== 'off';
  return (
    <>
      <RulesList rules={rules} />
      <p className="hint">
        Ties count for nobody. On a keyboard, pick with the letter on a button, or with 1 to{' '}
        {rules.moves.length}.
      </p>
      <button className="button" onClick={() => setHotkeys(isOn ? 'off' : '')}>
        Turn keys {isOn ? 'off' : 'on'}
      </button>
    </>
  );
}
