import { Cursor } from '@parlour/play/ecs';
import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { columnOf, rowOf } from '../../rules/geometry.ts';

/** Row and column numbers, by which the coach and the messages name cells. */
export function Rulers({ size }: { size: number }): ReactNode {
  const cursor = useTrait(useWorld(), Cursor)?.index ?? 0;
  return Object.entries({ columns: columnOf(size, cursor), rows: rowOf(size, cursor) }).map(
    ([side, current]) => (
      <div key={side} className="queener-ruler" data-side={side} aria-hidden="true">
        {Array.from({ length: size }, (_, line) => (
          <span key={line} data-number={line + 1} data-current={line === current || undefined} />
        ))}
      </div>
    ),
  );
}
