import { t } from '@lingui/core/macro';
import { wholeRange } from '@parlour/play';
import { announce, announceRefusal, focusGameArea } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import type { Edit } from '../../ecs/layout.ts';
import { MAX_SIDE, parseBoard } from '../../rules/board.ts';
import type { LayoutFault } from '../../rules/faults.ts';
import { MAX_SWAPS } from '../../rules/puzzle.ts';
import { TABLE_SIDE } from '../../rules/seating.ts';
import { MAX_TITLE } from '../../rules/text/query.ts';
import { explain } from '../../words/faults.ts';
import { inSwaps } from '../../words/gems.ts';
import { allowanceOf, changeBench, type Bench } from './bench.ts';
import { READY } from './words.ts';

const SIDES = wholeRange([TABLE_SIDE, MAX_SIDE]);

interface FieldProps {
  bench: Bench;
  readOnly?: boolean;
}

export function TitleField({ bench, readOnly }: FieldProps): ReactElement {
  return (
    <label className="caption grid min-w-0 flex-1 gap-0.5">
      {t`Title`}
      <input
        className="field"
        maxLength={MAX_TITLE}
        dir="auto"
        placeholder={t`Untitled`}
        value={bench.title}
        readOnly={readOnly}
        onChange={({ target }) => changeBench({ title: target.value })}
        onKeyDown={({ key }) => key === 'Enter' && focusGameArea()}
      />
    </label>
  );
}

/** It can be raised over the designer's own count, but not put below it. */
export function AllowanceField({ bench, readOnly }: FieldProps): ReactElement {
  // On the way to 12, a field holds 1: what is typed is only refused once the typing is over.
  const [typed, setTyped] = useState<string>();
  const least = bench.solution.length;
  const isAllowed = (swaps: number): boolean =>
    Number.isInteger(swaps) && swaps >= least && swaps <= MAX_SWAPS;

  function type(text: string): void {
    setTyped(text);
    if (isAllowed(Number(text))) changeBench({ raised: Number(text) > least ? Number(text) : 0 });
  }

  function finish(): void {
    if (typed === undefined) return;
    setTyped(undefined);
    const stands = t`The allowance is ${inSwaps(allowanceOf(bench))}.`;
    if (isAllowed(Number(typed))) announce(stands);
    else announceRefusal(t`It must be a whole number from ${least}, as you took, to ${MAX_SWAPS}. ${stands}`);
  }

  return (
    <label className="caption grid w-20 gap-0.5">
      {t`Allowance`}
      <input
        type="number"
        className="field"
        min={least}
        max={MAX_SWAPS}
        value={typed ?? allowanceOf(bench)}
        readOnly={readOnly}
        onChange={({ target }) => type(target.value)}
        onBlur={finish}
        onKeyDown={({ key }) => key === 'Enter' && focusGameArea()}
      />
    </label>
  );
}

interface SideFieldProps {
  label: string;
  value: number;
  onChange(length: number): void;
}

function SideField({ label, value, onChange }: SideFieldProps): ReactElement {
  return (
    <label className="caption flex items-center gap-2">
      {label}
      <select className="field" value={value} onChange={({ target }) => onChange(Number(target.value))}>
        {SIDES.map((length) => (
          <option key={length}>{length}</option>
        ))}
      </select>
    </label>
  );
}

/** The first fault, or that there is none. */
export function FaultNote({ fault }: { fault?: LayoutFault }): ReactElement {
  if (fault?.code === 'empty')
    return <p>{t`${explain(fault)} Tap a slot to cycle it, or pick a gem to paint with.`}</p>;
  return <p className={fault ? 'text-bad' : 'text-good'}>{fault ? explain(fault) : READY}</p>;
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
        <SideField label={t`Rows`} value={size.rows} onChange={(rows) => onEdit({ ...size, rows })} />
        <SideField
          label={t`Columns`}
          value={size.columns}
          onChange={(columns) => onEdit({ ...size, columns })}
        />
      </div>
    </div>
  );
}
