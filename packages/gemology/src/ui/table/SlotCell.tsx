import { capitalised } from '@parlour/play';
import { Cell } from '@parlour/ui';
import type { Entity } from 'koota';
import { useTrait } from 'koota/react';
import { memo, type ReactElement } from 'react';
import { cellOf } from '../../ecs/sockets.ts';
import { Holds, Journey } from '../../ecs/traits.ts';
import { EMPTY, placeOf } from '../../rules/index.ts';
import { useJourney } from './motion.ts';
import { nameOf } from './reading.ts';

interface SlotCellProps {
  socket: Entity;
  index: number;
  columns: number;
  isSelected: boolean;
  isHinted: boolean;
  /** What is wrong with its gem, if anything. */
  flag?: string;
}

export const SlotCell = memo(function SlotCell(props: SlotCellProps): ReactElement {
  const { socket, index, columns, isSelected, isHinted, flag } = props;
  const slot = useTrait(socket, Holds)?.slot ?? EMPTY;
  const stops = useTrait(socket, Journey)?.stops;
  const traveller = useJourney(stops);
  const place = capitalised(placeOf(cellOf(index, columns)));
  const words = [place, nameOf(slot), isSelected && 'selected', isHinted && 'hinted', flag];
  return (
    <Cell
      index={index}
      label={words.filter(Boolean).join(', ')}
      data-kind={slot === EMPTY ? undefined : slot}
      data-selected={isSelected || undefined}
      data-hinted={isHinted || undefined}
      data-flagged={flag}
    >
      {slot !== EMPTY && (
        <span ref={traveller} className="traveller" data-travels={stops && true} aria-hidden="true">
          <span className="gem" />
        </span>
      )}
    </Cell>
  );
});
