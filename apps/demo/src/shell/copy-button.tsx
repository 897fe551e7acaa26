import { useState, type ReactNode } from 'react';

interface CopyButtonProps {
  text: string;
  label: string;
  primary?: boolean;
}

/** Copies without the clipboard API, which a page served over plain HTTP lacks. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill, { once: true });
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

/** A button that copies a text, and says whether it did. */
export function CopyButton({ text, label, primary }: CopyButtonProps): ReactNode {
  const [result, setResult] = useState({ text: '', isCopied: false });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setResult({ text, isCopied: true });
    } catch {
      setResult({ text, isCopied: copyByCommand(text) });
    }
  }

  return (
    <button className={primary ? 'button primary' : 'button'} aria-live="polite" onClick={copy}>
      {result.text !== text ? label : result.isCopied ? 'Copied' : 'Could not copy'}
    </button>
  );
}
