import { useState, type ReactNode } from 'react';
import type { Setup } from '../setup/setup.js';
import { useNames } from '../setup/use-names.js';
import { snippet } from './snippet.js';
import './embed-dialog.css';

/** The code for the present setup, and a button that copies it. */
export function EmbedDialog({ setup }: { setup: Setup }): ReactNode {
  const [[yourName], [theirName]] = useNames(setup);
  const [result, setResult] = useState('');
  const code = snippet(setup, yourName, theirName);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setResult('Copied.');
    } catch {
      setResult('This browser would not copy. Select the code, and copy it yourself.');
    }
  }

  return (
    <>
      <p>
        This setup, in your own React app. To get the packages, run <code>npm run pack</code> in a
        clone of Roshambo, and install both files from <code>dist-packages</code>.
      </p>
      <pre className="code" role="region" aria-label="Code" tabIndex={0}>
        <code>{code}</code>
      </pre>
      <div className="copy">
        <button className="button primary" onClick={copy}>
          Copy code
        </button>
        <span role="status">{result}</span>
      </div>
    </>
  );
}
