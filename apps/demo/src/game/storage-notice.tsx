import { RoshamboError } from '@roshambo/core';
import type { ReactNode } from 'react';
import { isAllStored } from '../saves/storage.js';

/** Tells the player when their game is not being saved, or could not be resumed. */
export function StorageNotice({ error }: { error: Error | null }): ReactNode {
  if (!error && isAllStored()) return null;
  return (
    <p className="notice" role="alert">
      {error instanceof RoshamboError
        ? 'Your saved game could not be read. It is kept aside, and this is a new one.'
        : 'Not saving: storage is blocked or full. Download your games to keep them.'}
    </p>
  );
}
