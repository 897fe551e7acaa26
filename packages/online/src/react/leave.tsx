import { Button } from '@roshambo/ui/internal';
import { useRef, useState, type ReactNode } from 'react';
import type { Words } from './sentences.js';

interface LeaveProps {
  /** What leaving would mean just now. */
  cost: string;
  isConnected: boolean;
  leave: () => Promise<void>;
  words: Words;
}

/** Leave, and its question, which opens over the score, where no other button ever is. */
export function Leave({ cost, isConnected, leave, words }: LeaveProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [request, setRequest] = useState<'none' | 'sent' | 'refused'>('none');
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

  return (
    <div ref={root} onKeyDown={({ key }) => key === 'Escape' && shut()}>
      <Button className="" aria-expanded={isOpen} onClick={isOpen ? shut : () => setOpen(true)}>
        {words.leave}
      </Button>
      {isOpen && (
        <div className="rps-question">
          <div role="alert">
            <b>{`${words.leaveQuestion} `}</b>
            <span>{!isConnected ? offline : request === 'refused' ? words.leaveFailed : cost}</span>
          </div>
          <Button aria-disabled={isLeaving || undefined} onClick={shut}>
            {words.stay}
          </Button>
          <Button
            className="rps-field"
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
