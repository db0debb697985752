import { plural } from '@parlour/play';
import { announce, playSound } from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';

/** Only its first number is spoken, as a screen reader could not keep up with the rest. Each one ticks. */
export function Countdown({ left }: { left: number }): ReactElement {
  const [atFirst] = useState(left);
  useEffect(
    () => announce(`The race starts in ${plural(atFirst, 'second')}.`, { spokenOnly: true }),
    [atFirst],
  );
  useEffect(() => playSound('mark'), [left]);
  return (
    <p
      role="timer"
      className="mx-auto mt-[8vh] grid size-[min(60vw,44vh)] place-items-center rounded-full border-8 border-accent bg-surface font-display text-[min(34vw,26vh)]/none text-accent"
    >
      {left}
    </p>
  );
}
