import type { ReactElement, ReactNode } from 'react';

interface ToggleProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}

export function Toggle({ checked, onChange, children }: ToggleProps): ReactElement {
  return (
    <label className="col-span-full flex min-h-7 cursor-pointer items-center gap-2.5 text-sm">
      <input
        type="checkbox"
        className="size-6 shrink-0 accent-accent"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {children}
    </label>
  );
}
