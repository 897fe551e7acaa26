import { Button, type ComponentsProps } from '@roshambo/ui/internal';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import type { RoomError } from '../error.js';
import { reasonFor, type Words } from './describe-room.js';

/** For a screen that may ask a newcomer's name. */
export interface NameProps {
  /** The name to join under. Without `onNameChange`, the newcomer is not asked for another. */
  name?: string;
  /** Called as the newcomer types a name. */
  onNameChange?: (name: string) => void;
}

interface JoinFormProps extends NameProps, ComponentsProps {
  isNamedByHost: boolean;
  accept: (name?: string) => Promise<void>;
  words: Words;
}

/** A name, and Join. It is no `<form>`, since it may stand inside the host's. */
export function JoinForm(props: JoinFormProps): ReactNode {
  const { accept, isNamedByHost, name, onNameChange, words, components } = props;
  const [typed, setTyped] = useState('');
  const [isJoining, setJoining] = useState(false);
  const [refusal, setRefusal] = useState<RoomError | null>(null);
  const isAsked = !isNamedByHost && (name === undefined || onNameChange);
  const isNameRefused = refusal?.code === 'bad-request';

  async function join(): Promise<void> {
    setJoining(true);
    setRefusal(null);
    // A name that the newcomer cannot change must not keep them out.
    await accept(isNameRefused && !isAsked ? '' : (name ?? typed)).catch(setRefusal);
    setJoining(false);
  }

  function joinOnEnter({ key, keyCode }: KeyboardEvent): void {
    // 229 is an Enter that confirms a composed word. In Safari, `isComposing` is false by then.
    if (key === 'Enter' && keyCode !== 229 && !isJoining) void join();
  }

  return (
    <>
      {isAsked && (
        <label className="rps-label">
          <b>{words.yourName}</b>
          <input
            form=""
            className="rps-field"
            dir="auto"
            autoComplete="nickname"
            enterKeyHint="go"
            placeholder={words.optional}
            aria-invalid={isNameRefused}
            value={name ?? typed}
            onKeyDown={joinOnEnter}
            onChange={({ target }) => {
              setTyped(target.value);
              onNameChange?.(target.value);
            }}
          />
        </label>
      )}
      <Button
        as={components?.Button}
        data-action="join"
        aria-disabled={isJoining || undefined}
        onClick={join}
      >
        {words.join}
      </Button>
      {refusal && (
        <div role="alert" data-tone="lose">
          {isNameRefused ? words.nameTooLong : reasonFor(words, refusal)}
        </div>
      )}
    </>
  );
}
