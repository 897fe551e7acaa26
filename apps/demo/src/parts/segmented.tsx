import { useId, type ReactNode } from 'react';
import './segmented.css';

interface SegmentedProps<Value extends string> {
  legend: string;
  labels: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons drawn as one bar. */
export function Segmented<Value extends string>({
  legend,
  labels,
  value,
  onChange,
}: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="segmented">
      <legend className="label">{legend}</legend>
      <div>
        {(Object.keys(labels) as Value[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {labels[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
