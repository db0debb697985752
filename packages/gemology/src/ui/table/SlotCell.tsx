import { t } from '@lingui/core/macro';
import { Cell } from '@parlour/ui';
import type { Entity } from 'koota';
import { useTrait } from 'koota/react';
import { memo, type ReactElement } from 'react';
import { cellOf } from '../../ecs/sockets.ts';
import { Holds, Journey, Supposed } from '../../ecs/traits.ts';
import { EMPTY } from '../../rules/board.ts';
import { nameSlot } from './reading.ts';

const FLAGS = { stranded: t`stranded`, fault: t`fault` };

export type Flag = keyof typeof FLAGS;

interface SlotCellProps {
  socket: Entity;
  index: number;
  columns: number;
  isSelected: boolean;
  isHinted: boolean;
  /** What is wrong with its gem, if anything. */
  flag?: Flag;
}

/** A gem at rest is its cell's background. Only one that is picked out, or on its way here, is an element. */
export const SlotCell = memo(function SlotCell(props: SlotCellProps): ReactElement {
  const { socket, index, columns } = props;
  const [holds, supposed] = [useTrait(socket, Holds), useTrait(socket, Supposed)];
  const slot = (supposed ?? holds)?.slot ?? EMPTY;
  const isSelected = props.isSelected && !supposed;
  const isHinted = supposed ? supposed.mark === 'marked' : props.isHinted;
  const flag = supposed ? (supposed.mark === 'lost' ? 'stranded' : undefined) : props.flag;
  const isAwaited = useTrait(socket, Journey) !== undefined && !supposed;
  const remarks = [
    isSelected && t`selected`,
    isHinted && t`hinted`,
    flag && FLAGS[flag],
    supposed && t`supposed`,
  ].flatMap((remark) => remark || []);
  return (
    <Cell
      index={index}
      {...nameSlot(cellOf(index, columns), slot, remarks)}
      data-kind={slot === EMPTY ? undefined : slot}
      data-selected={isSelected || undefined}
      data-hinted={isHinted || undefined}
      data-flagged={flag}
      data-awaited={isAwaited || undefined}
    >
      {(isSelected || isHinted) && slot !== EMPTY && !isAwaited && <span className="gem" data-kind={slot} />}
    </Cell>
  );
});
