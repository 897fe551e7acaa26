import { expect, test } from 'vitest';
import { cutForExamples } from '../.storybook/manual/cut-for-examples.ts';

const code = '\n```tsx\none\n\ntwo\n```\n';
const page = `# Title\n\nOpening.\n${code}\nMore.\n\n## Keys\n\nFirst.\n\nSecond.\n${code}`;

test('an example follows a first paragraph, and replaces only the code that stood there', () => {
  expect(cutForExamples(page, ['Keys'])).toEqual([
    '# Title\n\nOpening.\n',
    '\nMore.\n\n## Keys\n\nFirst.\n',
    `\nSecond.\n${code}`,
  ]);
});

test('a heading that is not there is named', () => {
  expect(() => cutForExamples(page, ['Key'])).toThrow('"Key"');
});
