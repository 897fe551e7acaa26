import { Button, usePause, type ComponentsProps } from '@roshambo/ui/internal';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Words } from './describe-room.js';

interface LeaveProps extends ComponentsProps {
  /** What leaving would mean just now. */
  cost: string;
  isConnected: boolean;
  leave: () => Promise<void>;
  words: Words;
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** Leave, and its question, which opens over the score, where no other button ever is. */
export function Leave({ cost, isConnected, leave, words, components }: LeaveProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [request, setRequest] = useState<'none' | 'sent' | 'refused'>('none');
  const isPaused = usePause(isOpen);
  const root = useRef<HTMLDivElement>(null);
  // A request that is on its way cannot be taken back, so none is made with no connection.
  const isLeaving = request === 'sent';
  const offline = isLeaving ? words.keepOpen : words.reconnecting;

  function shut(): void {
    setOpen(false);
    if (!isLeaving) setRequest('none');
    root.current?.querySelector('button')?.focus();
  }

  function confirm(): void {
    setRequest('sent');
    leave().then(
      () => setRequest('none'),
      () => setRequest('refused'),
    );
  }

  function shutOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isOpen) return;
    // The same key would close a dialog of the host's around the game.
    event.preventDefault();
    event.stopPropagation();
    shut();
  }

  return (
    <div ref={root} className="rps-leave" onKeyDownCapture={shutOnEscape}>
      <Button
        as={components?.Button}
        className=""
        data-action="leave"
        aria-expanded={isOpen}
        onClick={isOpen ? shut : () => setOpen(true)}
      >
        {words.leave}
      </Button>
      {isOpen && (
        <div
          ref={takeFocus}
          className="rps-question"
          data-paused={isPaused || undefined}
          role="alertdialog"
          aria-label={words.leaveQuestion}
          tabIndex={-1}
        >
          <div role="alert">
            <b>{`${words.leaveQuestion} `}</b>
            <span>{!isConnected ? offline : request === 'refused' ? words.leaveFailed : cost}</span>
          </div>
          <Button
            as={components?.Button}
            data-action="stay"
            aria-disabled={isLeaving || undefined}
            onClick={shut}
          >
            {words.stay}
          </Button>
          <Button
            as={components?.Button}
            className="rps-field"
            data-action="leave-for-good"
            aria-disabled={isLeaving || !isConnected || undefined}
            onClick={confirm}
          >
            {words.leaveForGood}
          </Button>
        </div>
      )}
    </div>
  );
}
