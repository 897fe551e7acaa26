import { RoshamboError, type RoshamboErrorCode } from '@roshambo/core';
import type { ReactNode } from 'react';

const NOT_SAVING = 'Not saving: storage is blocked or full. Download your games to keep them.';
const NOTICES: Partial<Record<RoshamboErrorCode, string>> = {
  'invalid-save': 'Your saved game could not be read. It is in Your games, and this is a new one.',
  'storage-conflict':
    'This game was also played in another tab. If you play on here, both are kept.',
};

/** Tells the player when their game is not being saved, or could not be resumed. */
export function StorageNotice({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return (
    <p className="notice" role="alert">
      {(error instanceof RoshamboError && NOTICES[error.code]) || NOT_SAVING}
    </p>
  );
}
