import { fieldOf } from '@roshambo/core/internal';
import { LRUCache } from 'lru-cache';
import type { RoomError } from '../../error.js';

const QUIET_MS = 60_000;

/** Where failures go. */
export interface ErrorLog {
  report(error: Error): void;
  /** For a fault that every request may meet. One of each `kind` is reported in a minute. */
  reportFault(error: Error, kind?: string): void;
  /** The same, unless the error is only the refusal of a request. */
  reportIfFault(error: RoomError): void;
}

export function errorLog(onError: (error: Error) => unknown): ErrorLog {
  const lastReported = new LRUCache<string, number>({ max: 1000 });

  async function report(error: Error): Promise<void> {
    try {
      await onError(error);
    } catch (cause) {
      console.error('onError failed.', cause, error);
    }
  }

  function reportFault(
    error: Error,
    kind = `${error.message} ${fieldOf(error.cause, 'message')}`,
  ): void {
    if (Date.now() - (lastReported.get(kind) ?? -Infinity) < QUIET_MS) return;
    lastReported.set(kind, Date.now());
    void report(error);
  }

  function reportIfFault(error: RoomError): void {
    if (error.code === 'unreachable' || error.code === 'server-error') reportFault(error);
  }

  return { report, reportFault, reportIfFault };
}
