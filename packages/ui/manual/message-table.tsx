import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';

/** Each key of a messages file, with its doc comment, its parameters and any plain English. */
export function MessageTable({
  source,
  english,
}: {
  source: string;
  english: object;
}): ReactElement {
  const fields = source.matchAll(/^ {2}\/\*\* (.+) \*\/\n {2}(\w+)\??: (?:\(([^)]*)\))?/gm);
  const rows = [...fields].map(([, comment, key = '', parameters]) => {
    const names = parameters?.match(/\w+(?=:)/g)?.join(', ');
    const words = Reflect.get(english, key);
    const example = typeof words === 'string' ? ` “${words}”` : '';
    return `| \`${key}${names ? `(${names})` : ''}\` | ${comment}${example} |`;
  });
  return <Markdown>{['| Key | Use |', '| --- | --- |', ...rows].join('\n')}</Markdown>;
}
