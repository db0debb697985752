import type { ReactElement, ReactNode } from 'react';

/** A figure beside the board. Its text reads "Moves: 3". */
export function Stat({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <p className="stat">
      {label}: <b>{children}</b>
    </p>
  );
}
