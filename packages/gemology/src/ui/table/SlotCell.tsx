import { capitalised } from '@parlour/play';
import { Cell } from '@parlour/ui';
import type { Entity } from 'koota';
import { useTag, useTrait } from 'koota/react';
import { memo, type ReactElement } from 'react';
import { cellOf } from '../../ecs/sockets.ts';
import { Holds, IsFlagged, IsHinted, IsSelected, Journey } from '../../ecs/traits.ts';
import { EMPTY, placeOf } from '../../rules/index.ts';
import { useJourney } from './motion.ts';
import { nameOf } from './reading.ts';

interface SlotCellProps {
  socket: Entity;
  index: number;
  columns: number;
  /** What it means for a gem to be flagged. */
  flag: string;
}

export const SlotCell = memo(function SlotCell({
  socket,
  index,
  columns,
  flag,
}: SlotCellProps): ReactElement {
  const slot = useTrait(socket, Holds)?.slot ?? EMPTY;
  const isSelected = useTag(socket, IsSelected);
  const isHinted = useTag(socket, IsHinted);
  const isFlagged = useTag(socket, IsFlagged);
  const traveller = useJourney(useTrait(socket, Journey)?.stops);
  const place = capitalised(placeOf(cellOf(index, columns)));
  const words = [place, nameOf(slot), isSelected && 'selected', isHinted && 'hinted', isFlagged && flag];
  return (
    <Cell
      index={index}
      label={words.filter(Boolean).join(', ')}
      data-kind={slot === EMPTY ? undefined : slot}
      data-selected={isSelected || undefined}
      data-hinted={isHinted || undefined}
      data-flagged={isFlagged || undefined}
    >
      {slot !== EMPTY && (
        <span ref={traveller} className="traveller" aria-hidden="true">
          <span className="gem" />
        </span>
      )}
    </Cell>
  );
});
