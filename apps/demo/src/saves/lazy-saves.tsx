import { useEffect, useState, type ReactNode } from 'react';
import { fetchBeforeRelease } from '../shell/stay-current.js';
import { wouldReloadLosePlay } from './games.js';

/** Fetches the code of "Your games". */
export const fetchSaves = (): Promise<ReactNode> =>
  import('./saves-dialog.js').then(
    ({ SavesDialog }) => <SavesDialog />,
    () => (
      <div className="actions">
        <p role="alert">Your games are safe, but their list could not be loaded.</p>
        <button
          className="button"
          disabled={wouldReloadLosePlay()}
          onClick={() => location.reload()}
        >
          Try again
        </button>
      </div>
    ),
  );

fetchBeforeRelease(fetchSaves);

/** "Your games", whose code is fetched when it opens. */
export function LazySaves(): ReactNode {
  const [content, setContent] = useState<ReactNode>();
  useEffect(() => void fetchSaves().then(setContent), []);
  return content;
}
