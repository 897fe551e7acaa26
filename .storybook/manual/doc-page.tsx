import { Markdown } from '@storybook/addon-docs/blocks';
import type { MouseEvent, ReactElement } from 'react';
import { toId } from 'storybook/internal/csf';
import { linkNames, replaceLinks } from './links.ts';

const pages = import.meta.glob<string>('./*.mdx', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const storyFiles = Object.keys(import.meta.glob('../../packages/*/src/**/*.stories.tsx'));

/** `MoveButtons` has a page if there is a move-buttons.stories.tsx. */
function pageOfComponent(name: string): string | undefined {
  const file = `${name.replace(/\B[A-Z]/g, '-$&').toLowerCase()}.stories.tsx`;
  const hasPage = /^[A-Z]/.test(name) && storyFiles.some((path) => path.endsWith(`/${file}`));
  return hasPage ? `?path=/docs/${toId(`Components/${name}`, 'docs')}` : undefined;
}

/** docs/hook.md is shown by hook.mdx, whose id, or else title, gives its address. */
function linkInManual(label: string, target: string): string {
  if (/^(https?:|#)/.test(target)) return `[${label}](${target})`;
  const [file, anchor] = target.split('#');
  const meta = pages[`./${file}x`]?.match(/<Meta\s[^>]+>/)?.[0];
  const name = meta?.match(/\sid="(.+?)"/) ?? meta?.match(/\stitle="(.+?)"/);
  if (!name) return label;
  return `[${label}](?path=/docs/${toId(`${name[1]}`, 'docs')}${anchor ? `#${anchor}` : ''})`;
}

/** The browser follows a link within a page. If Storybook did too, it would take two Backs. */
function leaveJumpToBrowser(event: MouseEvent): void {
  if ((event.target as Element).closest('.sbdocs-a[href^="#"]')) event.stopPropagation();
}

/** Blocks of code are drawn late on a first visit, and would push the address's heading out of view. */
function keepHeadingInView(page: HTMLDivElement): () => void {
  const observer = new ResizeObserver(() => {
    // Until it is drawn, a block of code is an empty div.
    if (!page.querySelector('pre > div:empty')) observer.disconnect();
    document.getElementById(parent.location.hash.slice(1))?.scrollIntoView();
  });
  observer.observe(page);
  return () => observer.disconnect();
}

/** A page of docs/. Its links lead to the manual's pages, and those to source files become text. */
export function DocPage({ text }: { text: string }): ReactElement {
  return (
    <div ref={keepHeadingInView} onClickCapture={leaveJumpToBrowser}>
      <Markdown>{linkNames(replaceLinks(text, linkInManual), pageOfComponent)}</Markdown>
    </div>
  );
}
