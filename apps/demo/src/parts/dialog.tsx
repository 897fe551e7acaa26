import { useLayoutEffect, useRef, type ReactNode } from 'react';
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

  // The body fills the dialog, so only the backdrop is the dialog's own. But so is the click that
  // ends a drag from inside it, as when text is selected.
  const wasPressedOutside = useRef(false);

  return (
    <dialog
      ref={dialog}
      className="dialog"
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.open || closeDialog()}
      onPointerDown={({ target }) => (wasPressedOutside.current = target === dialog.current)}
      onClick={({ target }) =>
        wasPressedOutside.current && target === dialog.current && closeDialog()
      }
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
