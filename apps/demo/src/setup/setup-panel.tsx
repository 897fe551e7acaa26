import type { ReactNode } from 'react';
import { Segmented } from './segmented.js';
import { CHOICES, describeSetup, rivalOf, type Names, type Setup } from './setup.js';
import './setup-panel.css';

interface SetupPanelProps {
  setup: Setup;
  names: Names;
  onSetup: (setup: Setup) => void;
  onNames: (names: Names) => void;
}

const NAME_FIELDS = {
  player: { label: 'Your name', placeholder: 'Player' },
  computer: { label: 'Their name', placeholder: 'Computer' },
  friend: { label: 'Their name', placeholder: 'Player 2' },
};

/** The opponent, length, rules and names. */
export function SetupPanel({ setup, names, onSetup, onNames }: SetupPanelProps): ReactNode {
  return (
    <section aria-label="Setup">
      <button className="setup-summary narrow-only" popoverTarget="setup">
        <span>{describeSetup(setup)}</span> <b>Change</b>
      </button>
      <div id="setup" className="setup fold" popover="auto">
        <Segmented
          legend="Opponent"
          labels={CHOICES.opponent}
          value={setup.opponent}
          onChange={(opponent) => onSetup({ ...setup, opponent })}
        />
        <Segmented
          legend="Best of"
          labels={CHOICES.bestOf}
          value={setup.bestOf}
          onChange={(bestOf) => onSetup({ ...setup, bestOf })}
        />
        <Segmented
          legend="Rules"
          labels={CHOICES.rules}
          value={setup.rules}
          onChange={(rules) => onSetup({ ...setup, rules })}
        />
        <div className="names">
          {(['player', rivalOf(setup)] as const).map((who) => (
            <label key={who}>
              <span className="label">{NAME_FIELDS[who].label}</span>
              <input
                dir="auto"
                autoComplete="off"
                spellCheck={false}
                placeholder={NAME_FIELDS[who].placeholder}
                value={names[who]}
                onChange={(event) => onNames({ ...names, [who]: event.target.value })}
              />
            </label>
          ))}
        </div>
        <button
          className="button primary narrow-only"
          popoverTarget="setup"
          popoverTargetAction="hide"
        >
          Done
        </button>
      </div>
    </section>
  );
}
