import { memo, type ReactElement, type ReactNode } from 'react';

/** A figure beside the board. Its text reads "Moves: 3". */
export const Stat = memo(function Stat({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <p className="stat">
      {label}: <b>{children}</b>
    </p>
  );
});
