import type { RoomError } from '../error.js';

/**
 * The wait after some failures in a row, which doubles from `first` to `longest`. It is spread
 * out, so that clients do not return as one.
 */
export const backoff = (failures: number, first: number, longest: number): number =>
  Math.min(longest, first * 2 ** failures) * (1 - Math.random() / 2);

/** `milliseconds`, or longer if the server or a gateway has asked for that. */
export const atLeastRetryAfter = (milliseconds: number, error?: RoomError | null): number =>
  Math.max(milliseconds, 1000 * (error?.retryAfter ?? 0));

/** Resolves after a time, which may be `Infinity`, or as soon as `signal` is aborted. */
export function sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const timer = milliseconds < Infinity ? setTimeout(wake, milliseconds) : undefined;
    signal?.addEventListener('abort', wake);
    function wake(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    }
  });
}
