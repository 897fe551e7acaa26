import type { ReactNode } from 'react';
import { useSwitch } from '../data/settings.js';
import './settings-dialog.css';

interface SwitchProps {
  name: Parameters<typeof useSwitch>[0];
  label: string;
  hint: string;
}

function Switch({ name, label, hint }: SwitchProps): ReactNode {
  const [isOn, setOn] = useSwitch(name);
  return (
    <label className="switch">
      <span>
        <b>{label}</b>
        <small className="hint">{hint}</small>
      </span>
      <input type="checkbox" role="switch" checked={isOn} onChange={() => setOn(!isOn)} />
    </label>
  );
}

/** What holds for every game. WCAG asks that page-wide keys can be turned off. */
export function SettingsDialog(): ReactNode {
  return (
    <>
      <Switch
        name="countdown"
        label="Countdown"
        hint="“Rock, paper, scissors” before each result"
      />
      <Switch name="hotkeys" label="Keys" hint="Pick a move with its letter or digit" />
    </>
  );
}
