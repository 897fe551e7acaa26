import type { ReactNode } from 'react';
import { openDialog } from '../data/navigation.js';
import './setup-summary.css';

/** What is being played, and the way to change it. */
export function SetupSummary({ title }: { title: string }): ReactNode {
  return (
    <button className="setup-summary" onClick={() => openDialog('Setup')}>
      <span>{`${title} `}</span>
      <b>Change</b>
    </button>
  );
}
