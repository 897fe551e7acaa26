import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';

/** The pages of docs/ that the manual shows, and the id that each has there. */
const IDS: Partial<Record<string, string>> = {
  install: 'introduction',
  api: 'api',
  hook: 'the-hook',
  saves: 'saving',
  backend: 'your-own-backend',
  online: 'online-play',
  server: 'running-a-server',
  strategies: 'writing-a-strategy',
  opponent: 'the-learning-opponent',
  testing: 'testing',
};

/** A page of docs/. Its links lead to the manual's pages, and those to anything else become text. */
export function DocPage({ text }: { text: string }): ReactElement {
  const linked = text.replace(
    /\[([^[\]]+)\]\((?!https?:|#)([^)#]+)(#[^)]*)?\)/g,
    (_, label, file, anchor = '') => {
      const id = IDS[file.replace(/\.md$/, '')];
      return id ? `[${label}](?path=/docs/manual-${id}--docs${anchor})` : label;
    },
  );
  return <Markdown>{linked}</Markdown>;
}
