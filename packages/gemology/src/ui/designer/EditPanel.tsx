import type { ReactElement } from 'react';
import type { Edit } from '../../ecs/layout.ts';
import { parseBoard } from '../../rules/board.ts';
import type { Fault } from '../../rules/faults.ts';
import type { Bench } from './bench.ts';
import { AllowanceField, SideField, TitleField } from './fields.tsx';
import { READY } from './words.ts';

/** The first fault, or that there is none. */
export function FaultNote({ fault }: { fault?: Fault }): ReactElement {
  const invitation = fault?.type === 'empty' && ' Tap a slot to cycle it, or pick a gem to paint with.';
  return (
    <p className={fault ? (invitation ? undefined : 'text-bad') : 'text-good'}>
      {fault?.message ?? READY}
      {invitation}
    </p>
  );
}

interface LayoutFieldsProps {
  bench: Bench;
  board: string;
  className: string;
  onEdit(edit: Edit): void;
}

/** They stand beside the table where there is room, and in the menu where there is not. */
export function LayoutFields({ bench, board, className, onEdit }: LayoutFieldsProps): ReactElement {
  const slots = parseBoard(board);
  const size = { rows: slots.length, columns: slots[0].length };
  const wasSolved = bench.solution.length > 0 && bench.board === board;
  return (
    <div className={`col-span-full ${className}`}>
      <div className="grid grid-cols-2 gap-2">
        <div className="col-span-full flex gap-2">
          <TitleField bench={bench} />
          {wasSolved && <AllowanceField bench={bench} />}
        </div>
        <SideField label="Rows" value={size.rows} onChange={(rows) => onEdit({ ...size, rows })} />
        <SideField
          label="Columns"
          value={size.columns}
          onChange={(columns) => onEdit({ ...size, columns })}
        />
      </div>
    </div>
  );
}
