import { useState, type ReactNode } from 'react';
import { Dialog } from '../shell/dialog.js';
import { useMedia } from '../shell/use-media.js';
import { Segmented } from './segmented.js';
import { CHOICES, describeSetup, type Setup } from './setup.js';
import { useNames } from './use-names.js';
import './setup-panel.css';

interface SetupProps {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

function SetupFields({ setup, onChange }: SetupProps): ReactNode {
  const [yours, theirs] = useNames(setup);
  const nameFields = [
    ['Your name', 'Player', ...yours],
    ['Their name', setup.opponent === 'friend' ? 'Player 2' : 'Computer', ...theirs],
  ] as const;
  return (
    <div className="setup">
      <Segmented
        legend="Opponent"
        labels={CHOICES.opponent}
        value={setup.opponent}
        onChange={(opponent) => onChange({ ...setup, opponent })}
      />
      <Segmented
        legend="Best of"
        labels={CHOICES.bestOf}
        value={setup.bestOf}
        onChange={(bestOf) => onChange({ ...setup, bestOf })}
      />
      <Segmented
        legend="Rules"
        labels={CHOICES.rules}
        value={setup.rules}
        onChange={(rules) => onChange({ ...setup, rules })}
      />
      <div className="names">
        {nameFields.map(([label, placeholder, name, setName]) => (
          <label key={label}>
            <span className="label">{label}</span>
            <input
              dir="auto"
              autoComplete="off"
              spellCheck={false}
              placeholder={placeholder}
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
          </label>
        ))}
      </div>
    </div>
  );
}

/** The opponent, length, rules and names: in a row where they fit, and else behind a summary. */
export function SetupPanel(props: SetupProps): ReactNode {
  const [open, setOpen] = useState(false);
  if (useMedia('(width >= 1080px)')) return <SetupFields {...props} />;
  return (
    <>
      <button className="setup-summary" onClick={() => setOpen(true)}>
        <span>{describeSetup(props.setup)}</span> <b>Change</b>
      </button>
      {open && (
        <Dialog title="Setup" onClose={() => setOpen(false)}>
          <SetupFields {...props} />
          <p className="hint">Each setup keeps its own game, so switching loses nothing.</p>
          <form method="dialog" className="actions">
            <button className="button primary">Done</button>
          </form>
        </Dialog>
      )}
    </>
  );
}
