import { Cell } from '@parlour/ui';
import type { Entity } from 'koota';
import { useTrait } from 'koota/react';
import { memo, type ReactElement } from 'react';
import { cellOf } from '../../ecs/sockets.ts';
import { Holds, Journey, Supposed } from '../../ecs/traits.ts';
import { EMPTY } from '../../rules/index.ts';
import { useJourney } from './motion.ts';
import { nameSlot } from './reading.ts';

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
  const { socket, index, columns } = props;
  const [holds, supposed] = [useTrait(socket, Holds), useTrait(socket, Supposed)];
  const slot = (supposed ?? holds)?.slot ?? EMPTY;
  const isSelected = props.isSelected && !supposed;
  const isHinted = supposed ? supposed.mark === 'marked' : props.isHinted;
  const flag = supposed ? (supposed.mark === 'lost' ? 'stranded' : undefined) : props.flag;
  const stops = useTrait(socket, Journey)?.stops;
  const traveller = useJourney(stops);
  const remarks = [isSelected && 'selected', isHinted && 'hinted', flag, supposed && 'supposed'];
  return (
    <Cell
      index={index}
      {...nameSlot(
        cellOf(index, columns),
        slot,
        remarks.flatMap((remark) => remark || []),
      )}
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
