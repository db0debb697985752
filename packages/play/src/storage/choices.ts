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

/**
 * Settings: a record of independent choices, which merge one by one. One left at its default gives way, and of
 * two that were made the one here stays. A choice is taken whole: half of each of two sets of keys would clash.
 */
export function defineChoices<Value extends object>({
  defaults,
  names,
  ...spec
}: ChoicesSpec<Value>): StoredRecord<Value> &
  Pick<ChoicesSpec<Value>, 'names'> & { change(change: Partial<Value>): void } {
  function merge(mine: Value, theirs: Value, report: Report): Value {
    const merged = { ...mine };

    for (const key of Object.keys(names) as (keyof Value)[]) {
      if (isSame(mine[key], defaults[key])) merged[key] = theirs[key];
      else if (!isSame(theirs[key], defaults[key]) && !isSame(theirs[key], mine[key]))
        report({ name: names[key], kept: 'mine' });
    }

    return merged;
  }
  const record = defineRecord<Value>({ ...spec, version: 1, empty: defaults, merge });
  return { ...record, names, change: (change) => record.update((current) => ({ ...current, ...change })) };
}
