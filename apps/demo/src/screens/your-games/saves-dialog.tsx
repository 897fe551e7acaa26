import { useEffect, useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { allGames, deleteGames, latestFirst, type Game } from '../../data/games.js';
import { useKeptRooms } from '../../data/kept-rooms.js';
import { closeDialog, useGameKey, useQuery } from '../../data/navigation.js';
import { isEmpty } from '../../data/replay.js';
import { subscribe } from '../../data/storage.js';
import { countGames, download, loadFile } from '../../data/transfer.js';
import { useRoomStatuses } from '../../data/use-room-statuses.js';
import { onlineRow } from './online-row.js';
import { deletion, describeDate, localRow, type Removal, type Row } from './rows.js';
import './saves-dialog.css';

interface Question extends Removal {
  /** The row that it is about, if it is about one. */
  key?: string;
  subject: string;
  opener: HTMLElement;
}

const wordingOf = ({ verb, subject }: Question, cost?: string): string =>
  cost ? `${verb} “${subject}”? ${cost}` : `${verb} ${subject}?`;

const focusInPlace = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });

const listGames = (): Game[] => allGames().filter((game) => !isEmpty(game));

const awaitedFirst = (a: Row, b: Row): number => Number(!!b.isAwaited) - Number(!!a.isAwaited);

/** The games in this browser: those in which a friend is waiting, and then the latest. */
export function SavesDialog(): ReactNode {
  const [games, setGames] = useState(listGames);
  const [message, setMessage] = useState('');
  const [question, setQuestion] = useState<Question>();
  const rooms = useKeptRooms();
  const roomStatuses = useRoomStatuses(rooms);
  const query = useQuery();
  const keyOnScreen = useGameKey() ?? new URLSearchParams(query).get('room');
  const picker = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);

  useEffect(() => subscribe(() => setGames(listGames())), []);

  function report(outcome: string): void {
    setMessage(outcome);
    setQuestion(undefined);
  }

  function keep({ opener }: Question): void {
    focusInPlace(opener);
    report('');
  }

  useEffect(() => {
    function answerEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || !question) return;
      // Otherwise the browser would close the dialog too.
      event.preventDefault();
      keep(question);
    }
    addEventListener('keydown', answerEscape);
    return () => removeEventListener('keydown', answerEscape);
  });

  async function remove({ run, doing = '', subject }: Question): Promise<void> {
    focusInPlace(status.current);
    report(doing);
    setMessage(`${await run()}: ${subject}.`);
  }

  function askToDeleteAll(opener: HTMLElement): void {
    const subject = `${countGames(games.length)} on this device`;
    setQuestion({ ...deletion(() => deleteGames(games)), subject, opener });
  }

  async function load({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (file) report(await loadFile(file));
    // Otherwise choosing the same file again would do nothing.
    target.value = '';
  }

  function renderRow(row: Row): ReactNode {
    const { key, title, tag, isAwaited, detail, playedAt, open, removal } = row;
    const date = playedAt && describeDate(playedAt);
    const subject = [title, detail, date].filter(Boolean).join(', ');
    const isOnScreen = !!open && key === keyOnScreen;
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
      <li key={key} data-awaited={isAwaited || undefined}>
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
          onClick={({ currentTarget: opener }) => setQuestion({ ...removal, key, subject, opener })}
        >
          {removal.verb}
        </button>
      </li>
    );
  }

  const onlineRows = rooms.map((room) => onlineRow(room, roomStatuses));
  const rows = [...games.map(localRow), ...onlineRows].sort(latestFirst).sort(awaitedFirst);
  // The friend may join, or win, while the question is open.
  const cost = rows.find(({ key }) => key === question?.key)?.removal.cost;
  const hint = rows.length ? 'Choose a game to play on.' : 'No games in this browser yet.';
  const hasGames = games.length > 0;
  return (
    <div className="games">
      <ul aria-label="Games">{rows.map(renderRow)}</ul>
      <div className="foot">
        <div className="actions">
          <button
            className="button primary"
            aria-disabled={!hasGames}
            onClick={() => hasGames && report(download(games))}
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
    </div>
  );
}
