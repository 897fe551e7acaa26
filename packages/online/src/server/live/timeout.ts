/** What a host's callback returned. It rejects if that takes longer than `ms`. */
export function within<Result>(ms: number, result: Result | Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`It took over ${ms / 1000} seconds.`)), ms);
    timer.unref?.();
    Promise.resolve(result)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
