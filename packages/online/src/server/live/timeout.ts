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
