import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { replaceLinks } from '../.storybook/manual/links.ts';

const read = (path) => readFileSync(path, 'utf8');
const pages = `${execFileSync('git', ['ls-files', '-co', '--exclude-standard', '*.md'])}`.match(
  /.+/g,
);

/** The anchors that GitHub gives a page's headings. */
function anchorsIn(page) {
  const prose = replaceLinks(read(page).replace(/^```.*?^```/gms, ''), (label) => label);
  return (prose.match(/(?<=^#+ ).+/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\w -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page, target) {
  if (target.startsWith('https://')) return true;
  const [path, anchor] = target.split('#');
  const file = path ? posix.join(page, '..', path) : page;
  // In Storybook, a link to a section of another page would open the top of that page.
  return existsSync(file) && (!anchor || (!path && anchorsIn(file).includes(anchor)));
}

// .storybook/e2e/links.spec.ts does the same for the manual, in a browser.
test.each(pages)('every link in %s leads to a whole file, or to a heading of its own', (page) => {
  const targets = [];
  replaceLinks(read(page), (_, target) => targets.push(target));
  expect(targets.filter((target) => !leadsSomewhere(page, target))).toEqual([]);
});

const docs = pages.filter((page) => page.startsWith('docs/'));

test.each(docs)('%s has at most 800 words', (page) => {
  expect(read(page).match(/\S+/g).length).toBeLessThanOrEqual(800);
});

test.each(docs.filter((page) => !/architecture|benchmarks|demo/.test(page)))(
  'Storybook shows %s under its own title',
  (page) => {
    const shown = read(`.storybook/manual/${posix.basename(page)}x`);
    expect(shown).toContain(`/${page}?raw'`);
    expect(shown).toContain(`/${/(?<=# ).+/.exec(read(page))}"`);
  },
);

test('code is not taken for a link, and a label may be code', () => {
  const code = '`on[name](event)`\n```js\non[name](`event`);\n```\n';
  expect(replaceLinks(`${code}[\`moves[0]\`](api.md)`, (label) => label)).toBe(
    `${code}\`moves[0]\``,
  );
});
