import { setImmediate } from 'node:timers/promises';

/** The calls of one turn of the event loop share a transaction, which is most of their cost. */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const waiting: Item[] = [];
  let results: Promise<Result[]>;
  return async (item) => {
    if (!waiting.length) results = setImmediate().then(() => run(waiting.splice(0)));
    const index = waiting.push(item) - 1;
    return (await results)[index] as Result;
  };
}
