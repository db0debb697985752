import * as v from 'valibot';
import { isSame } from '../timeline.ts';
import { defineRecord, type Report, type StoredRecord } from './record.ts';

interface ChoicesSpec<Value> {
  key: string;
  label: string;
  stays?: boolean;
  /** A choice added later is optional with a default, so that earlier records still open. */
  schema: v.GenericSchema<unknown, Value>;
  defaults: Value;
  /** What each is called where an import's choice differs from the one made here. */
  names: Record<keyof Value, string>;
}

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A choice left at its default gives way to one that was made. Of two that were made, the one here stays. */
function mergeChoice(mine: unknown, theirs: unknown, usual: unknown, onConflict: () => void): unknown {
  if (isTable(mine) && isTable(theirs) && isTable(usual)) {
    const keys = Object.keys({ ...theirs, ...mine });
    return Object.fromEntries(
      keys.map((key) => [key, mergeChoice(mine[key], theirs[key], usual[key], onConflict)]),
    );
  }
  if (isSame(mine, usual)) return theirs;
  if (!isSame(theirs, usual) && !isSame(theirs, mine)) onConflict();
  return mine;
}

/** Settings: a record of independent choices, which an import joins one by one. */
export function defineChoices<Value extends object>({
  defaults,
  names,
  ...spec
}: ChoicesSpec<Value>): StoredRecord<Value> &
  Pick<ChoicesSpec<Value>, 'names'> & { change(change: Partial<Value>): void } {
  function merge(mine: Value, theirs: Value, report: Report): Value {
    const merged = { ...mine };
    const differing = new Set<string>();
    for (const key of Object.keys(names) as (keyof Value)[])
      merged[key] = mergeChoice(mine[key], theirs[key], defaults[key], () =>
        differing.add(names[key]),
      ) as Value[keyof Value];
    for (const name of differing) report({ name, kept: 'mine' });
    return merged;
  }
  const record = defineRecord<Value>({ ...spec, version: 1, empty: defaults, merge });
  return { ...record, names, change: (change) => record.update((current) => ({ ...current, ...change })) };
}
