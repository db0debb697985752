import { Cursor } from '@parlour/play/ecs';
import { useTrait, useWorld } from 'koota/react';
import { useMemo, type ReactNode } from 'react';
import { columnOf, rowOf } from '../../rules/geometry.ts';

/** Row and column numbers, by which the coach and the messages name cells. A marker follows the cursor. */
export function Rulers({ size }: { size: number }): ReactNode {
  const cursor = useTrait(useWorld(), Cursor)?.index ?? 0;
  const numbers = useMemo(
    () => Array.from({ length: size }, (_, line) => <span key={line} data-number={line + 1} />),
    [size],
  );
  const markers = {
    columns: `translateX(${columnOf(size, cursor) * 100}%)`,
    rows: `translateY(${rowOf(size, cursor) * 100}%)`,
  };
  return Object.entries(markers).map(([side, transform]) => (
    <div key={side} className="queener-ruler" data-side={side} aria-hidden="true">
      {numbers}
      <i style={{ transform }} />
    </div>
  ));
}
