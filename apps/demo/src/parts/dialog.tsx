import { useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { closeDialog } from '../data/navigation.js';
import './dialog.css';

/** A modal dialog, open for as long as it is rendered. The browser traps and restores the focus. */
export function Dialog({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  // A new title is a new page, and whatever had the focus is gone.
  useLayoutEffect(() => heading.current?.focus(), [title]);

  // The body fills the dialog, so only the backdrop is the dialog's own.
  function closeFromBackdrop({ target }: MouseEvent): void {
    if (target === dialog.current) closeDialog();
  }

  return (
    <dialog
      ref={dialog}
      className="dialog"
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.open || closeDialog()}
      onClick={closeFromBackdrop}
    >
      <div className="dialog-body">
        <div className="dialog-bar">
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <button className="link" onClick={closeDialog}>
            Close
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
