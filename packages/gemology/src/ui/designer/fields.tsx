import { t } from '@lingui/core/macro';
import { wholeRange } from '@parlour/play';
import { put } from '@parlour/play/ecs';
import { capitalised } from '@parlour/play/words';
import { announce, announceRefusal, focusGameArea, Icon, Select } from '@parlour/ui';
import { takeAnyDigits, Tools } from '@parlour/ui/editor';
import { useTrait, useWorld } from 'koota/react';
import { useState, type ReactElement } from 'react';
import { Brush, type Edit } from '../../ecs/layout.ts';
import { EMPTY, KINDS, MAX_SIDE, type Slot } from '../../rules/board.ts';

import { MAX_SWAPS } from '../../rules/puzzle.ts';
import { TABLE_SIDE } from '../../rules/seating.ts';
import { MAX_TITLE } from '../../rules/text/query.ts';

import { inSwaps, nameOf } from '../../words/gems.ts';
import { allowanceOf, changeBench, type Bench } from './bench.ts';
import type { GemDesk } from './editor.ts';

const SIDES = wholeRange([TABLE_SIDE, MAX_SIDE]).map((side) => [side, side] as const);

interface FieldProps {
  bench: Bench;
  readOnly?: boolean;
}

interface TitleFieldProps {
  title: string;
  readOnly?: boolean;
  onChange(title: string): void;
}

export function TitleField({ title, readOnly, onChange }: TitleFieldProps): ReactElement {
  return (
    <label className="caption grid min-w-0 flex-1 gap-0.5">
      {t`Title`}
      <input
        className="field"
        maxLength={MAX_TITLE}
        dir="auto"
        placeholder={t`Untitled`}
        value={title}
        readOnly={readOnly}
        onChange={({ target }) => onChange(target.value)}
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
        onBeforeInput={takeAnyDigits}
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

interface LayoutFieldsProps {
  desk: GemDesk;
  bench: Bench;
  onEdit(edit: Edit): void;
}

export function LayoutFields({
  desk: { state, sheet, rename },
  bench,
  onEdit,
}: LayoutFieldsProps): ReactElement {
  const size = { rows: state.length, columns: state[0].length };
  return (
    <div className="grid grid-cols-2 gap-2">
      <div className="col-span-full flex gap-2">
        <TitleField title={sheet.name} onChange={rename} />
        {bench.solution.length > 0 && bench.board === sheet.board && <AllowanceField bench={bench} />}
      </div>
      <Select
        label={t`Rows`}
        value={size.rows}
        options={SIDES}
        onChange={(rows) => onEdit({ ...size, rows: Number(rows) })}
      />
      <Select
        label={t`Columns`}
        value={size.columns}
        options={SIDES}
        onChange={(columns) => onEdit({ ...size, columns: Number(columns) })}
      />
    </div>
  );
}

const PAINTS: (Slot | undefined)[] = [undefined, ...KINDS, EMPTY];

export function Palette(): ReactElement {
  const world = useWorld();
  const inHand = useTrait(world, Brush)?.paint;
  const tools = PAINTS.map((paint) => ({
    name: paint ? capitalised(nameOf(paint)) : t`Cycle`,
    art:
      paint === EMPTY ? (
        <Icon name="close" />
      ) : paint ? (
        <span className="gem size-[36px]" data-kind={paint} />
      ) : (
        t`Cycle`
      ),
    isInHand: paint === inHand,
    command: paint === EMPTY ? 'erase' : `paint${paint}`,
    onClick() {
      put(world, Brush, { paint });
      announce(paint ? t`The brush paints ${nameOf(paint)}.` : t`The brush cycles through the kinds.`);
    },
  }));
  return <Tools label={t`Brush`} tools={tools} />;
}
