import type { ReactNode } from 'react';
import { usePreference } from '../data/use-preference.js';
import { Segmented } from '../parts/segmented.js';

interface SettingProps {
  name: string;
  legend: string;
  /** By the value that is stored, which is empty for the default. */
  labels: Record<string, string>;
}

const SWITCH = { '': 'On', off: 'Off' };

function Setting({ name, ...choices }: SettingProps): ReactNode {
  const [value, setValue] = usePreference(name);
  return <Segmented {...choices} value={value} onChange={setValue} />;
}

/** What holds for every game. WCAG asks that page-wide keys can be turned off. */
export function SettingsDialog(): ReactNode {
  return (
    <>
      <Setting name="countdown" legend="Countdown" labels={SWITCH} />
      <p className="hint">“Rock, paper, scissors” before each result.</p>
      <Setting name="hotkeys" legend="Keys" labels={SWITCH} />
      <p className="hint">Pick a move with its digit or its first letter. Spock is K.</p>
      <Setting name="theme" legend="Theme" labels={{ '': 'Auto', light: 'Light', dark: 'Dark' }} />
    </>
  );
}
