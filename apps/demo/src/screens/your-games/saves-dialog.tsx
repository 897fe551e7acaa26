import { useEffect, useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { useKeptRooms } from '../../data/kept-rooms.js';
import { useRoomStatuses } from '../../data/use-room-statuses.js';
import { closeDialog, useGameLink, useQuery } from '../../data/navigation.js';
import { deleteGame, listGames } from '../../data/changes.js';
import { latestFirst } from '../../data/games.js';
import { onlineRow } from './online-row.js';
import { deletion, describeDate, localRow, type Removal, type Row } from './rows.js';
import { count, download, loadFile } from '../../data/transfer.js';
import './saves-dialog.css';

interface Question extends Removal {
  /** The row that it is about, if it is about one. */
  id?: string;
  subject: string;
  opener: HTMLElement;
}

const wordingOf = ({ verb, subject }: Question, cost?: string): string =>
  cost ? `${verb} “${subject}”? ${cost}` : `${verb} ${subject}?`;

const focusInPlace = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });

/** The games in this browser, the latest first. */
export function SavesDialog(): ReactNode {
  const [games, setGames] = useState(listGames);
  const [message, setMessage] = useState('');
  const [question, setQuestion] = useState<Question>();
  const rooms = useKeptRooms();
  const roomStatuses = useRoomStatuses(rooms);
  const query = useQuery();
  const idOnScreen = useGameLink()?.id ?? new URLSearchParams(query).get('room');
  const picker = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);

  useEffect(() => {
    // A task later, so that the game on screen has caught up first.
    const follow = (): void => void setTimeout(() => setGames(listGames()));
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  function report(outcome: string): void {
    setGames(listGames());
    setMessage(outcome);
    setQuestion(undefined);
  }

  function keep({ opener }: Question): void {
    focusInPlace(opener);
    report('');
  }

  async function remove({ run, doing = '', subject }: Question): Promise<void> {
    focusInPlace(status.current);
    report(doing);
    setMessage(`${await run()}: ${subject}.`);
    setGames(listGames());
  }

  function askToDeleteAll(opener: HTMLElement): void {
    const subject = `${count(games.length, 'game')} on this device`;
    setQuestion({ ...deletion(() => games.forEach(deleteGame)), subject, opener });
  }

  async function load({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (file) report(await loadFile(file));
    // Otherwise choosing the same file again would do nothing.
    target.value = '';
  }

  function renderRow({ id, title, tag, detail, playedAt, open, removal }: Row): ReactNode {
    const date = playedAt && describeDate(playedAt);
    const subject = [title, detail, date].filter(Boolean).join(', ');
    const isOnScreen = !!open && id === idOnScreen;
    const text = (
      <>
        <b>{`${title} `}</b>
        {isOnScreen && <span className="tag">{'On screen '}</span>}
        {tag && <span className="tag">{`${tag} `}</span>}
        {open && <span aria-hidden>›</span>}
        <small className="hint">{`${detail} `}</small>
        {date && <small className="hint">{date}</small>}
      </>
    );
    return (
      <li key={id}>
        {open ? (
          <button className="row" onClick={() => (open(), closeDialog())}>
            {text}
          </button>
        ) : (
          <div className="row">{text}</div>
        )}
        <button
          className="link"
          aria-label={`${removal.verb} ${subject}`}
          onClick={({ currentTarget: opener }) => setQuestion({ ...removal, id, subject, opener })}
        >
          {removal.verb}
        </button>
      </li>
    );
  }

  const onlineRows = rooms.map((room) => onlineRow(room, roomStatuses));
  const rows = [...games.map(localRow), ...onlineRows].sort(latestFirst);
  // The friend may join, or win, while the question is open.
  const cost = rows.find(({ id }) => id === question?.id)?.removal.cost;
  const hint = rows.length ? 'Choose a game to play on.' : 'No games in this browser yet.';
  const hasGames = games.length > 0;
  return (
    <div className="games">
      <ul aria-label="Games">{rows.map(renderRow)}</ul>
      <div className="actions">
        <button
          className="button primary"
          aria-disabled={!hasGames}
          onClick={() => hasGames && report(download())}
        >
          Download
        </button>
        <button className="button" onClick={() => picker.current?.click()}>
          Load a file
        </button>
        <button
          className="link"
          aria-disabled={!hasGames}
          onClick={({ currentTarget }) => hasGames && askToDeleteAll(currentTarget)}
        >
          Delete all
        </button>
      </div>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={load} />
      <div className="outcome" data-asking={!!question || undefined}>
        <p ref={status} role="status" tabIndex={-1}>
          {question ? wordingOf(question, cost) : message || hint}
        </p>
        {question && (
          <div className="actions" key={question.subject}>
            <button className="button" ref={focusInPlace} onClick={() => keep(question)}>
              Keep
            </button>
            <button className="button primary" onClick={() => remove(question)}>
              {`${question.verb} for good`}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
