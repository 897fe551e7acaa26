import type { ReactNode } from 'react';
import { closeDialog, openGame } from '../shell/navigation.js';
import { CopyButton } from '../shell/copy-button.js';
import { rememberGame } from '../shell/use-route.js';
import { NameField } from './name-field.js';
import { Segmented } from './segmented.js';
import { CHOICES, queryOf, type Setup } from './setup.js';
import { useNames } from './use-names.js';
import './setup.css';

const LEGENDS = { opponent: 'Opponent', bestOf: 'Best of', rules: 'Rules' };

function choose(setup: Setup): void {
  rememberGame({ setup });
  openGame(queryOf(setup));
}

/** The opponent, length, rules and names. */
export function SetupDialog({ setup }: { setup: Setup }): ReactNode {
  const [[yours, setYours], [theirs, setTheirs]] = useNames(setup);
  const isFriend = setup.opponent === 'friend';
  return (
    <div className="setup">
      {(Object.keys(CHOICES) as (keyof Setup)[]).map((setting) => (
        <Segmented<string>
          key={setting}
          legend={LEGENDS[setting]}
          labels={CHOICES[setting]}
          value={setup[setting]}
          onChange={(value) => choose({ ...setup, [setting]: value })}
        />
      ))}
      <div className="names">
        <NameField
          label="Your name"
          placeholder={isFriend ? 'Player' : 'You'}
          name={yours}
          onChange={setYours}
        />
        <NameField
          label="Their name"
          placeholder={isFriend ? 'Player 2' : 'Computer'}
          name={theirs}
          onChange={setTheirs}
        />
      </div>
      <small className="hint">
        Each setup keeps its own game, and Back returns to the one you left.
      </small>
      <div className="actions">
        <CopyButton text={new URL(queryOf(setup), location.href).href} label="Copy link" />
        <button className="button primary" onClick={closeDialog}>
          Done
        </button>
      </div>
    </div>
  );
}
