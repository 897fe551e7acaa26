import { useEffect, useRef, type ReactNode } from 'react';
import './dialog.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. The browser traps and restores the focus. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
    // A new title is a new page, and whatever had the focus is gone.
    heading.current?.focus();
  }, [title]);

  return (
    <dialog ref={dialog} className="dialog" aria-label={title} closedby="any" onClose={onClose}>
      <form method="dialog" className="dialog-bar">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <button className="link">Close</button>
      </form>
      {children}
    </dialog>
  );
}
