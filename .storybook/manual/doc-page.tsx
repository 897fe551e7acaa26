import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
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

/** docs/hook.md is shown by hook.mdx, whose id gives its address. */
function linkInManual(label: string, file: string): string {
  if (/^https?:/.test(file)) return `[${label}](${file})`;
  const id = pages[`./${file.replace('docs/', '')}x`]?.match(/<Meta id="(.+?)"/)?.[1];
  if (id) return `[${label}](?path=/docs/${toId(id, 'docs')})`;
  return `${label} (\`${file.replace('../', '')}\` in the repository)`;
}

/** A page of docs/. Its links lead to the manual's pages, and those to source files give the path. */
export function DocPage({ text }: { text: string }): ReactElement {
  return <Markdown>{linkNames(replaceLinks(text, linkInManual), pageOfComponent)}</Markdown>;
}
