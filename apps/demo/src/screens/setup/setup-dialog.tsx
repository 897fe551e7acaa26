import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { gameNamed, gameToPlay, newNames, sameNames } from '../../data/choose-game.js';
import { writeGames, type Game, type Names } from '../../data/games.js';
import { closeDialog } from '../../data/navigation.js';
import { describeScore, placeholdersOf, replay } from '../../data/replay.js';
import { CHOICES, kindOf, nameOf, type Setup } from '../../data/setup.js';
import { setPreference } from '../../data/use-preference.js';
import { showGame } from '../../data/use-route.js';
import { NameField } from '../../parts/name-field.js';
import { Segmented } from '../../parts/segmented.js';
import './setup.css';

const LABELS = {
  ...CHOICES,
  opponent: { ...CHOICES.opponent, friend: 'Friend on this\u00a0device' },
};
const LEGENDS = { opponent: 'Opponent', bestOf: 'Best of', rules: 'Rules' };

/** A form for the opponent, length, rules and names. `game` is the one on screen. */
export function SetupDialog({ game }: { game: Game }): ReactNode {
  const [setup, setSetup] = useState(game.setup);
  const [typed, setTyped] = useState<{ yours?: string; theirs?: string }>({});
  const kind = kindOf(setup);
  const isSameSetup = nameOf(setup) === nameOf(game.setup);
  const offered = isSameSetup
    ? game.names
    : newNames(setup, kind === kindOf(game.setup) ? game.names : undefined);
  const { yours = offered[0], theirs = offered[1] } = typed;
  const names: Names = [yours.trim(), theirs.trim()];
  const placeholders = placeholdersOf(setup);
  const isSameGame = gameNamed(setup, names)?.key === game.key;
  const state = replay(game)?.getState();
  const leftBehind = !isSameGame && !!state?.allRounds.length && describeScore(game, state);
  const fate = game.unsaved
    ? 'is not saved. It stays in Your games only for this visit.'
    : 'stays in Your games.';

  function open(chosen: Game): void {
    // Whoever plays the computer here is also the one who plays online.
    if (kind === 'computer' && 'yours' in typed) setPreference('name:player', names[0]);
    showGame(chosen);
    closeDialog();
    // After the dialog has given the focus back to the button that opened it.
    setTimeout(() =>
      document.querySelector<HTMLElement>('.rps-moves')?.focus({ preventScroll: true }),
    );
  }

  function rename(): void {
    writeGames([{ ...game, names }]);
    open(game);
  }

  function play(event: SyntheticEvent): void {
    event.preventDefault();
    open(gameToPlay(setup, names));
  }

  return (
    <form className="setup">
      {(Object.keys(CHOICES) as (keyof Setup)[]).map((setting) => (
        <Segmented<string>
          key={setting}
          legend={LEGENDS[setting]}
          labels={LABELS[setting]}
          value={setup[setting]}
          onChange={(value) => setSetup({ ...setup, [setting]: value })}
        />
      ))}
      <fieldset className="names">
        <legend className="label">Names</legend>
        <NameField
          label="Your name"
          placeholder={placeholders[0]}
          name={yours}
          onChange={(name) => setTyped({ ...typed, yours: name })}
        />
        <NameField
          label="Their name"
          placeholder={placeholders[1]}
          name={theirs}
          onChange={(name) => setTyped({ ...typed, theirs: name })}
        />
      </fieldset>
      <small className="hint">{leftBehind ? `${leftBehind} ${fate}` : ''}</small>
      <div className="actions foot">
        {/* A click, since a sandboxed frame may not submit forms. Enter clicks this button too. */}
        <button className="button primary" onClick={play}>
          Play
        </button>
        <button type="button" className="button" onClick={closeDialog}>
          Cancel
        </button>
      </div>
      {leftBehind && isSameSetup && !sameNames(names, game.names) && (
        <button type="button" className="link" onClick={rename}>
          Same players: just correct the names
        </button>
      )}
    </form>
  );
}
