/** Gives out rooms' ids a page at a time, so that reading them all does not hold them all at once. */
export async function* pagesOf(ids: string[], size: number): AsyncGenerator<string[]> {
  for (let start = 0; start < ids.length; start += size) {
    // A store that answers at once would otherwise leave requests no turn between the pages.
    if (start) await new Promise((resolve) => setTimeout(resolve));
    yield ids.slice(start, start + size);
  }
}
