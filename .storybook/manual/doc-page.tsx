import { Markdown } from '@storybook/addon-docs/blocks';
import type { MouseEvent, ReactElement } from 'react';
import { toId } from 'storybook/internal/csf';
import { replaceLinks } from './links.ts';

const pages = import.meta.glob<string>('./*.mdx', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** docs/hook.md is shown by hook.mdx, whose title gives its address. Any other file has none. */
function linkInManual(label: string, target: string): string {
  if (/^(https?:|#)/.test(target)) return `[${label}](${target})`;
  const [file, anchor] = target.split('#');
  const title = pages[`./${file}x`]?.match(/<Meta title="(.+?)"/)?.[1];
  if (!title) return label;
  return `[${label}](?path=/docs/${toId(title, 'docs')}${anchor ? `#${anchor}` : ''})`;
}

/** The browser follows a link within a page. If Storybook did too, it would take two Backs. */
function leaveJumpToBrowser(event: MouseEvent): void {
  if ((event.target as Element).closest('.sbdocs-a[href^="#"]')) event.stopPropagation();
}

/** A page of docs/. Its links lead to the manual's pages, and those to source files become text. */
export function DocPage({ text }: { text: string }): ReactElement {
  return (
    <div onClickCapture={leaveJumpToBrowser}>
      <Markdown>{replaceLinks(text, linkInManual)}</Markdown>
    </div>
  );
}
