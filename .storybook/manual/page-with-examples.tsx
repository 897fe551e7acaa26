import { Fragment, type ReactElement, type ReactNode } from 'react';
import { cutForExamples } from './cut-for-examples.ts';
import { DocPage } from './doc-page.tsx';

interface PageWithExamplesProps {
  text: string;
  /** The example that the page begins with. */
  children: ReactNode;
  /** More examples, by the heading of their section, in the page's order. */
  sections?: Record<string, ReactNode>;
}

/** A page of docs/, with examples that play. */
export function PageWithExamples(props: PageWithExamplesProps): ReactElement[] {
  const { text, children, sections = {} } = props;
  const examples = [children, ...Object.values(sections)];
  return cutForExamples(text, Object.keys(sections)).map((part, index) => (
    <Fragment key={index}>
      <DocPage text={part} />
      {examples[index]}
    </Fragment>
  ));
}
