import { useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { describeSetup, type Setup } from '../setup/setup.js';
import { readGamesFile, writeGamesFile } from './games-file.js';
import { emptyGame, keepGames, keptGames, wouldReplace, type KeptGame } from './kept-games.js';
import { idOf } from './live-matches.js';
import { RoomList } from '../online/room-list.js';
import './saves-dialog.css';

/** A change that waits for a yes. */
interface Question {
  text: string;
  setups: Setup[];
  verb: string;
  onYes: () => void;
}

const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

function download(games: KeptGame[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([writeGamesFile(games)], { type: 'application/json' }));
  link.download = 'roshambo-games.json';
  link.click();
  URL.revokeObjectURL(link.href);
}

/** The games in this browser: download them, load others, or clear them. */
export function SavesDialog(): ReactNode {
  const [games, setGames] = useState(keptGames);
  const [question, setQuestion] = useState<Question | null>(null);
  const [result, setResult] = useState('');
  const page = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);

  function finish(message: string): void {
    setGames(keptGames());
    setQuestion(null);
    setResult(message);
    // The button that was pressed may be about to go.
    page.current?.focus();
  }

  function keep(next: KeptGame[], message: string): void {
    finish(
      keepGames(next)
        ? message
        : `${message} This browser could not store that, so it lasts only for this visit.`,
    );
  }

  function clear(setups: Setup[]): void {
    const onYes = (): void =>
      keep(setups.map(emptyGame), `Cleared ${count(setups.length, 'game')}.`);
    setQuestion({ text: 'Clear this history for good?', setups, verb: 'Clear', onYes });
  }

  async function load({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    try {
      const loaded = await readGamesFile(file);
      const onYes = (): void => keep(loaded, `Loaded ${count(loaded.length, 'game')}.`);
      const setups = wouldReplace(loaded);
      if (setups.length)
        setQuestion({
          text: 'Replace what you have here with the games in the file?',
          setups,
          verb: 'Replace',
          onYes,
        });
      else onYes();
    } catch (error) {
      finish(`${file.name} was not loaded. ${(error as Error).message} Your games are unchanged.`);
    }
    // Otherwise choosing the same file again would do nothing.
    target.value = '';
  }

  return (
    <div ref={page} className="games" tabIndex={-1}>
      {question ? (
        <div role="group" aria-label={question.text}>
          <p>
            <b>{question.text}</b>
          </p>
          <ul>
            {question.setups.map((setup) => (
              <li key={idOf(setup)}>{describeSetup(setup)}</li>
            ))}
          </ul>
          <div className="actions">
            <button className="button" autoFocus onClick={() => finish('')}>
              Cancel
            </button>
            <button className="button primary" onClick={question.onYes}>
              {question.verb}
            </button>
          </div>
        </div>
      ) : (
        <>
          <p className="hint">
            {games.length
              ? 'Each setup keeps its own game, in this browser only.'
              : 'No games in this browser yet.'}
          </p>
          <ul>
            {games.map(({ setup, rounds }) => (
              <li key={idOf(setup)}>
                <span>
                  {describeSetup(setup)} <small className="hint">{count(rounds, 'round')}</small>
                </span>
                <button
                  className="link"
                  aria-label={`Clear ${describeSetup(setup)}`}
                  onClick={() => clear([setup])}
                >
                  Clear
                </button>
              </li>
            ))}
          </ul>
          <RoomList />
          <div className="actions">
            {games.length > 0 && (
              <button className="button primary" onClick={() => download(keptGames())}>
                Download
              </button>
            )}
            <button className="button" onClick={() => picker.current?.click()}>
              Load a file
            </button>
            {games.length > 1 && (
              <button className="button" onClick={() => clear(games.map((game) => game.setup))}>
                Clear all
              </button>
            )}
          </div>
        </>
      )}
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={load} />
      <p role="status">{!question && result}</p>
    </div>
  );
}
