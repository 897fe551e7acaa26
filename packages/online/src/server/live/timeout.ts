/** Calls one of the host's callbacks, and rejects if it takes longer than `ms`. */
export function within<Result>(
  ms: number,
  name: string,
  call: () => Result,
): Promise<Awaited<Result>> {
  return new Promise((resolve, reject) => {
    const answer = Promise.resolve(call());
    const timer = setTimeout(
      () => reject(new Error(`${name} took over ${ms / 1000} seconds.`)),
      ms,
    );
    timer.unref?.();
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Waits for `work`, but for no longer than `ms`. The work goes on. */
export function waitFor(ms: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    void work.then(() => resolve(clearTimeout(timer)));
  });
}
