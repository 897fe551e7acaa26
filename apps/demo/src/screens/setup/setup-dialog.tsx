import { useState, type ReactNode } from 'react';
import { isEmpty, readGame } from '../../data/games.js';
import { addRecord, updateRecord, useRecord, type Pair } from '../../data/records.js';
import { closeDialog, openGame, useGameLink } from '../../data/navigation.js';
import { CopyButton } from '../../parts/copy-button.js';
import { rememberGame } from '../../data/use-route.js';
import { NameField } from '../../parts/name-field.js';
import { Segmented } from '../../parts/segmented.js';
import { CHOICES, queryOf, type Setup } from '../../data/setup.js';
import { placeholdersOf, setDefaultNames, useNames } from '../../data/use-names.js';
import './setup.css';

const LEGENDS = { opponent: 'Opponent', bestOf: 'Best of', rules: 'Rules' };

function choose(setup: Setup): void {
  rememberGame({ setup });
  openGame(queryOf(setup));
}

/** The opponent, length, rules and names. */
export function SetupDialog({ setup }: { setup: Setup }): ReactNode {
  const game = useRecord(useGameLink());
  const present = useNames(setup);
  const placeholders = placeholdersOf(setup);
  // Names typed over those of two friends may be a correction or two new players, so they wait.
  const [typed, setTyped] = useState<Pair>();
  const waiting = game?.names && typed?.some((name, index) => name !== present[index]) && typed;
  const [yours, theirs] = waiting || present;
  const isFriendsGameInPlay = (): boolean => !!game?.names && !isEmpty(readGame(game));

  function rename(names: Pair): void {
    setDefaultNames(setup, names);
    if (game?.names) updateRecord(game, { names });
  }

  function type(names: Pair): void {
    if (game?.names) setTyped(names);
    if (!isFriendsGameInPlay()) rename(names);
  }

  function finish(): void {
    if (waiting) rename(waiting);
    closeDialog();
  }

  function startNewGame(): void {
    setDefaultNames(setup, [yours, theirs]);
    openGame(queryOf(setup), addRecord(setup));
    closeDialog();
  }

  const isAsking = waiting && isFriendsGameInPlay();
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
          placeholder={placeholders[0]}
          name={yours}
          onChange={(name) => type([name, theirs])}
        />
        <NameField
          label="Their name"
          placeholder={placeholders[1]}
          name={theirs}
          onChange={(name) => type([yours, name])}
        />
      </div>
      <small className="hint">
        {isAsking
          ? 'Done renames the players of this game, and keeps its score.'
          : 'Each setup opens its latest game. Back returns to the one you left.'}
      </small>
      <div className="actions">
        {isAsking ? (
          <button className="button" onClick={startNewGame}>
            New game with these names
          </button>
        ) : (
          <CopyButton text={new URL(queryOf(setup), location.href).href} label="Copy link" />
        )}
        <button className="button primary" onClick={finish}>
          Done
        </button>
      </div>
    </div>
  );
}
