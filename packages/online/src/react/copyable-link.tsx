import { useState, type ReactNode } from 'react';

interface CopyableLinkProps {
  link: string;
  say: (message: 'copyLink' | 'copied') => string;
}

/** An address, and a button that copies it. */
export function CopyableLink({ link, say }: CopyableLinkProps): ReactNode {
  const [isCopied, setCopied] = useState(false);

  function copy(text: Element): void {
    // Over plain HTTP there is no clipboard, and the link is left selected instead.
    getSelection()?.selectAllChildren(text);
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => {},
    );
  }

  return (
    <>
      <div className="rps-result">{link}</div>
      <button
        type="button"
        className="rps-button rps-action"
        onClick={(event) => copy(event.currentTarget.previousElementSibling as Element)}
      >
        {say(isCopied ? 'copied' : 'copyLink')}
      </button>
    </>
  );
}
