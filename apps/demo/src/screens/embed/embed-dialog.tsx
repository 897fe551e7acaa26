import type { ReactNode } from 'react';
import { useCountdown, useSwitch } from '../../data/settings.js';
import { getPreference } from '../../data/use-preference.js';
import { CopyButton } from '../../parts/copy-button.js';
import type { Route } from '../../data/use-route.js';
import { snippet } from './snippet.js';
import './embed-dialog.css';

/** The code for the game on screen, and a button that copies it. */
export function EmbedDialog({ setup, room, game }: Route): ReactNode {
  const [yourName, theirName] = game?.names ?? [getPreference('name:player'), ''];
  const [hasKeys] = useSwitch('hotkeys');
  const revealDelay = useCountdown();
  const code = snippet({
    setup,
    yourName,
    theirName,
    hasKeys,
    revealDelay,
    isOnline: room !== null,
  });
  return (
    <>
      <p>
        <span>This game, in your own React app. To get the packages, run </span>
        <code>npm run pack</code>
        <span> in a clone of Roshambo.</span>
      </p>
      <pre className="code" role="region" aria-label="Code" translate="no" tabIndex={0}>
        <code>{code}</code>
      </pre>
      <CopyButton text={code} label="Copy code" primary />
    </>
  );
}
