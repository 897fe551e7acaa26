import type { ReactElement, ReactNode } from 'react';
import { DocPage } from './doc-page.tsx';

/** A page's title and first paragraph, any block of code that comes next, and the rest. */
const PARTS = /^(.+\n\n(?:.+\n)+)(?:\n```[^]*?\n```\n)?([^]*)/;

/** A page of docs/, which begins with an example that plays. That shows its own code, in place of the page's. */
export function PageWithExamples({
  text,
  children,
}: {
  text: string;
  children: ReactNode;
}): ReactElement {
  const [, opening = '', rest = ''] = PARTS.exec(text) ?? [];
  return (
    <>
      <DocPage text={opening} />
      {children}
      <DocPage text={rest} />
    </>
  );
}
