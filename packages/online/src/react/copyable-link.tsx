import { Button, type ComponentsProps } from '@roshambo/ui/internal';
import { useRef, useState, type ReactNode } from 'react';
import type { Words } from './describe-room.js';

interface CopyableLinkProps extends ComponentsProps {
  link: string;
  words: Words;
}

/** An address, and a button that copies it. */
export function CopyableLink({ link, words, components }: CopyableLinkProps): ReactNode {
  const [label, setLabel] = useState<'copyLink' | 'copied' | 'copyByHand'>('copyLink');
  const text = useRef<HTMLDivElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setLabel('copied');
    } catch {
      // Over plain HTTP there is no clipboard, but a selection can still be copied.
      getSelection()?.selectAllChildren(text.current as Element);
      setLabel(document.execCommand('copy') ? 'copied' : 'copyByHand');
    }
  }

  return (
    <>
      <div ref={text} className="rps-field rps-link" translate="no">
        {link}
      </div>
      <Button as={components?.Button} data-action="copy-link" aria-live="polite" onClick={copy}>
        {words[label]}
      </Button>
    </>
  );
}
