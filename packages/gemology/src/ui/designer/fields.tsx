import { plural } from '@lingui/core/macro';
import { announce, announceRefusal, focusGameArea } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { MAX_SIDE } from '../../rules/board.ts';
import { MAX_SWAPS } from '../../rules/puzzle.ts';
import { TABLE_SIDE } from '../../rules/seating.ts';
import { MAX_TITLE } from '../../rules/text/query.ts';
import { allowanceOf, changeBench, type Bench } from './bench.ts';

const SIDES = Array.from({ length: MAX_SIDE - TABLE_SIDE + 1 }, (_, extra) => TABLE_SIDE + extra);

interface FieldProps {
  bench: Bench;
  readOnly?: boolean;
}

export function TitleField({ bench, readOnly }: FieldProps): ReactElement {
  return (
    <label className="caption grid min-w-0 flex-1 gap-0.5">
      Title
      <input
        className="field"
        maxLength={MAX_TITLE}
        dir="auto"
        placeholder="Untitled"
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
    const stands = `The allowance is ${plural(allowanceOf(bench), 'swap')}.`;
    if (isAllowed(Number(typed))) announce(stands);
    else announceRefusal(`It must be a whole number from ${least}, as you took, to ${MAX_SWAPS}. ${stands}`);
  }

  return (
    <label className="caption grid w-20 gap-0.5">
      Allowance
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

export function SideField({ label, value, onChange }: SideFieldProps): ReactElement {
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
