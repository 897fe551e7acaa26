/** A heading and its first paragraph, and then any block of code that comes next. */
const OPENING = /^(.+\n\n(?:.+\n)+)(?:\n```[^]*?\n```\n)?/;

/**
 * Cuts a page after its first paragraph, and after the first under each of `headings`.
 * Code that stood at a cut is left out, since the example that goes there shows its own.
 */
export function cutForExamples(page: string, headings: string[]): string[] {
  const parts: string[] = [];
  let rest = page;
  const cutAt = (start: number): void => {
    const [all = '', kept = ''] = OPENING.exec(rest.slice(start)) ?? [];
    parts.push(rest.slice(0, start) + kept);
    rest = rest.slice(start + all.length);
  };

  cutAt(0);
  for (const heading of headings) {
    const start = rest.indexOf(`# ${heading}\n`);
    if (start < 0) throw new Error(`An example belongs under "${heading}", which is not there.`);
    cutAt(start);
  }
  return [...parts, rest];
}
