import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH } from './use-names.js';

interface NameFieldProps {
  label: string;
  placeholder: string;
  name: string;
  onChange: (name: string) => void;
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
        value={name}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}
