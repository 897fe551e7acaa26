import { RoshamboError, type RoshamboErrorCode } from '@roshambo/core';
import { useEffect, type ReactNode } from 'react';
import { fetchSaves } from '../saves/lazy-saves.js';

const NOT_SAVING = 'Not saving: storage is blocked or full. Download your games to keep them.';
const NOTICES: Partial<Record<RoshamboErrorCode, string>> = {
  'invalid-save': 'Your saved game could not be read. It is in Your games, and this is a new one.',
  'storage-conflict':
    'This game was also played in another tab. If you play on here, both are kept.',
};

/** Tells the player when their game is not being saved, or could not be resumed. */
export function StorageNotice({ error }: { error: Error | null }): ReactNode {
  // Download may be the only way to keep this game, so its code must not wait for a network.
  useEffect(() => void (error && fetchSaves()), [error]);
  if (!error) return null;
  return (
    <p className="notice" role="alert">
      {(error instanceof RoshamboError && NOTICES[error.code]) || NOT_SAVING}
    </p>
  );
}
