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
      <div className="rps-result" translate="no">
        {link}
      </div>
      <button
        // Like the game's own buttons, it belongs to no form and has no type for a reset to match.
        form=""
        className="rps-button rps-action"
        onClick={(event) => copy(event.currentTarget.previousElementSibling as Element)}
      >
        {say(isCopied ? 'copied' : 'copyLink')}
      </button>
    </>
  );
}
