import { CommandButton } from '@parlour/ui';
import type { ReactElement } from 'react';
import type { Edit } from '../../ecs/layout.ts';
import { parseBoard, type Fault } from '../../rules/index.ts';
import type { Bench } from './bench.ts';
import { AllowanceField, SideField, TitleField } from './fields.tsx';
import { READY } from './words.ts';

/** The first fault, in room enough for any, so that the brushes below never move. */
export function FaultNote({ fault }: { fault?: Fault }): ReactElement {
  const invitation = fault?.type === 'empty' && ' Click a slot to cycle it, or pick a gem to paint with.';
  return (
    <p className={`min-h-10 ${fault ? (invitation ? '' : 'text-bad') : 'text-good'}`}>
      {fault?.message ?? READY}
      {invitation}
    </p>
  );
}

interface EditControlsProps {
  bench: Bench;
  board: string;
  onEdit(edit: Edit): void;
}

export function EditControls({ bench, board, onEdit }: EditControlsProps): ReactElement {
  const slots = parseBoard(board);
  const size = { rows: slots.length, columns: slots[0].length };
  const wasSolved = bench.solution.length > 0 && bench.board === board;
  return (
    <>
      <CommandButton command="solve" look="primary" className="col-span-full">
        Solve as designer
      </CommandButton>
      <CommandButton command="undo" icon="undo">
        Undo
      </CommandButton>
      <CommandButton command="redo" icon="redo">
        Redo
      </CommandButton>
      <div className="col-span-full flex gap-2">
        <TitleField bench={bench} />
        {wasSolved && <AllowanceField bench={bench} />}
      </div>
      <SideField label="Rows" value={size.rows} onChange={(rows) => onEdit({ ...size, rows })} />
      <SideField label="Columns" value={size.columns} onChange={(columns) => onEdit({ ...size, columns })} />
    </>
  );
}
