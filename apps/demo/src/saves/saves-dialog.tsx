import { useEffect, useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { useKeptRooms } from '../online/kept-rooms.js';
import { clearGame, type Undo } from './changes.js';
import { Clash } from './clash.js';
import { download } from './download.js';
import { readGamesFile, writeGamesFile } from './games-file.js';
import { keptAside, keptGames } from './kept-games.js';
import { count, currentNames, offersIn, type Offer } from './offers.js';
import { SavesList } from './saves-list.js';
import './saves-dialog.css';

/** Each change of this visit, oldest first. It outlasts the dialog, which a slip can close. */
const undoable: { message: string; undos: Undo[] }[] = [];

const look = (): {
  games: ReturnType<typeof keptGames>;
  aside: ReturnType<typeof keptAside>;
  canUndo: boolean;
} => ({
  games: keptGames(),
  aside: keptAside(),
  canUndo: undoable.length > 0,
});

/** The games in this browser: open them, download them, load others, or clear them. */
export function SavesDialog(): ReactNode {
  const [{ games, aside, canUndo }, setSeen] = useState(look);
  const rooms = useKeptRooms();
  const [clashes, setClashes] = useState<Offer[]>([]);
  const [result, setResult] = useState(undoable.at(-1)?.message ?? '');
  const top = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);

  useEffect(() => {
    // A task later, so that the game on screen has caught up first.
    const follow = (): void => void setTimeout(() => setSeen(look));
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  function finish(message: string, undos: Undo[] = []): void {
    if (undos.length) undoable.push({ message, undos });
    setSeen(look);
    setResult(message);
    // This scrolls to the message, and the button that was pressed may be about to go.
    top.current?.focus();
  }

  function undo(): void {
    try {
      undoable.at(-1)?.undos.forEach((step) => step());
      finish(`Undone: ${undoable.pop()?.message}`);
    } catch {
      finish('There is no room in this browser’s storage to undo that.');
    }
  }

  async function load({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    try {
      const content = await readGamesFile(file);
      const offers = offersIn(content);
      const clashing = offers.filter((offer) => offer.here());
      const undos = offers
        .filter((offer) => !clashing.includes(offer))
        .map((offer) => offer.take());
      const loaded = content.games.filter((_, index) => !clashing.includes(offers[index] as Offer));
      const sentences = [
        loaded.length && `Loaded ${count(loaded.length, 'game')}.`,
        ...content.faults,
        clashing.length && 'Choose which to keep.',
      ];
      setClashes(clashing);
      finish(sentences.filter(Boolean).join(' '), loaded.length ? undos : []);
    } catch (error) {
      finish(`${file.name} was not loaded. ${(error as Error).message} Your games are unchanged.`);
    }
    // Otherwise choosing the same file again would do nothing.
    target.value = '';
  }

  function choose(offer: Offer, takesFile: boolean): void {
    setClashes(clashes.filter((other) => other !== offer));
    if (takesFile) finish(`Replaced ${offer.title}.`, [offer.take()]);
    else finish(`Kept ${offer.title}.`);
  }

  const isEmpty = !games.length && !rooms.length && !aside.length;
  const clearAll = (): void =>
    finish(
      `Cleared ${count(games.length, 'game')}.`,
      games.map(({ setup }) => clearGame(setup)),
    );
  return (
    // Rows move after a click, so the second half of a double one would hit something else.
    <div className="games" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
      <div ref={top} className="outcome" tabIndex={-1}>
        <p role="status">
          {result ||
            (isEmpty
              ? 'No games in this browser yet.'
              : 'Each setup keeps its own game, in this browser.')}
        </p>
        {canUndo && (
          <button className="button" onClick={undo}>
            Undo
          </button>
        )}
      </div>
      {clashes.map((offer) => (
        <Clash key={offer.title} offer={offer} onChoose={(takesFile) => choose(offer, takesFile)} />
      ))}
      <SavesList games={games} rooms={rooms} aside={aside} onChange={finish} />
      <div className="actions">
        {games.length > 0 && (
          <button
            className="button primary"
            onClick={() =>
              download('roshambo-games.json', writeGamesFile(keptGames(), currentNames()))
            }
          >
            Download
          </button>
        )}
        <button className="button" onClick={() => picker.current?.click()}>
          Load a file
        </button>
        {games.length > 1 && (
          <button className="button" onClick={clearAll}>
            Clear all
          </button>
        )}
      </div>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={load} />
    </div>
  );
}
