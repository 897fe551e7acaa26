import { useState, type ReactNode } from 'react';

interface CopyButtonProps {
  text: string;
  label: string;
  primary?: boolean;
}

/** A button that copies a text, and says whether it did. */
export function CopyButton({ text, label, primary }: CopyButtonProps): ReactNode {
  const [result, setResult] = useState({ text: '', isCopied: false });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setResult({ text, isCopied: true });
    } catch {
      setResult({ text, isCopied: false });
    }
  }

  return (
    <button className={primary ? 'button primary' : 'button'} aria-live="polite" onClick={copy}>
      {result.text !== text ? label : result.isCopied ? 'Copied' : 'Could not copy'}
    </button>
  );
}
