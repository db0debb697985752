import { useId, type ReactElement } from 'react';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange(value: Value): void;
}

/** One of a few options, as a row of toggle buttons. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): ReactElement {
  const labelId = useId();
  return (
    <div role="group" aria-labelledby={labelId} className="col-span-full">
      <div id={labelId} className="caption mb-1">
        {label}
      </div>
      <div className="choice">
        {options.map((option) => (
          <button
            key={option.label}
            type="button"
            aria-pressed={option.value === value}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
    </div>
  );
}
