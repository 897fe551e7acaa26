import type { KeyboardEvent, ReactNode } from 'react';
import { closeDialog } from '../data/navigation.js';
import { MAX_NAME_LENGTH } from '../data/setup.js';
import './name-field.css';

interface NameFieldProps {
  label: string;
  placeholder: string;
  name: string;
  onChange: (name: string) => void;
}

/** Enter goes on to the next name, or presses the dialog's button. Escape closes the dialog, so that keys play again. */
function leaveOnKey(event: KeyboardEvent<HTMLInputElement>): void {
  // 229 is a key that confirms a composed word. In Safari, `isComposing` is false by then.
  if (!['Enter', 'Escape'].includes(event.key) || event.keyCode === 229) return;
  event.preventDefault();
  if (event.key === 'Escape') return closeDialog();
  const field = event.currentTarget;
  const stops = [
    ...(field.closest('dialog')?.querySelectorAll<HTMLElement>('.name input, .primary') ?? []),
  ];
  const next = stops[stops.indexOf(field) + 1];
  next?.focus();
  if (next?.matches('.primary')) next.click();
}

/** A player's name. */
export function NameField({ label, placeholder, name, onChange }: NameFieldProps): ReactNode {
  return (
    <label className="name">
      <span className="label">{label}</span>
      <input
        dir="auto"
        autoComplete="off"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        placeholder={placeholder}
        enterKeyHint="next"
        onKeyDown={leaveOnKey}
        value={name}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}
