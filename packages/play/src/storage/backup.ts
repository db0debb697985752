import * as v from 'valibot';
import { cleanText, InputError } from '../input.ts';
import { setAside } from './aside.ts';
import { open, seal } from './envelope.ts';
import { usualKey, type RecordSource, type StoredRecord } from './record.ts';
import { hasUnsavedText, storedKeys } from './shelf.ts';

const FORMAT = 'parlour-export';
const VERSION = 1;

/** Twice what a browser lets a site keep in localStorage. */
const MAX_BACKUP_MEGABYTES = 20;

export interface ImportReport {
  merged: number;
  /** Games in progress that could not be joined to the ones here. */
  setAside: number;
  /** False if the browser's storage would not take it all. */
  isStored: boolean;
}

export function recordAt(sources: readonly RecordSource[], key: string): StoredRecord<unknown> | undefined {
  return sources
    .map((source) => source.recordFor(usualKey(key)))
    .find((record) => record && !record.spec.secret);
}

/** Every stored record but the secret ones, as the text of one file. */
export function exportBackup(sources: readonly RecordSource[]): string {
  const entries = storedKeys().flatMap((key) => {
    const record = recordAt(sources, key);
    if (!record || record.read() === record.spec.empty) return [];
    return [[record.spec.key, { version: record.spec.version, data: record.read() }] as const];
  });
  return JSON.stringify({ format: FORMAT, version: VERSION, records: Object.fromEntries(entries) });
}

export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BACKUP_MEGABYTES * 1_000_000)
    throw new InputError(`The file is over ${MAX_BACKUP_MEGABYTES} MB, larger than any Parlour export.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (cleanText(text).trim() === '') throw new InputError('The file is empty.');
    throw new InputError(
      text.includes(FORMAT)
        ? 'The export is damaged or cut short: it is not valid JSON.'
        : 'This is not a Parlour export: it is not JSON.',
    );
  }
}

function readRecords(
  sources: readonly RecordSource[],
  text: string,
): { record: StoredRecord<unknown>; value: unknown }[] {
  const file = parseJson(text);
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), file))
    throw new InputError('This is not a Parlour export.');
  if (Number(file.version) > VERSION)
    throw new InputError('The export comes from a newer version of Parlour. Update, then import it.');
  if (file.version !== VERSION || !v.is(v.record(v.string(), v.unknown()), file.records)) {
    throw new InputError('The export is damaged: its version or its records are missing.');
  }
  return Object.entries(file.records).map(([key, envelope]) => {
    const record = recordAt(sources, key);
    if (!record)
      throw new InputError(
        `The export holds "${key.slice(0, 60)}", which this version of Parlour does not know.`,
      );
    const opened = open(record.spec, JSON.stringify(envelope));
    if (opened.status === 'sound') return { record, value: opened.value };
    throw new InputError(
      `The export’s record "${key.slice(0, 60)}" ${opened.status === 'newer' ? 'comes from a newer version of Parlour' : 'is damaged'}.`,
    );
  });
}

/** Merges an export into what is here. The whole file is checked first: a refusal changes nothing. */
export function importBackup(sources: readonly RecordSource[], text: string): ImportReport {
  checkBackupSize(text.length);
  const report = { merged: 0, setAside: 0, isStored: true };
  for (const { record, value } of readRecords(sources, text)) {
    const { spec } = record;
    const mine = record.read();
    if (mine === spec.empty || seal(spec, mine) === seal(spec, value)) record.write(value);
    else if (spec.merge) record.write(spec.merge(mine, value));
    else {
      report.isStored = setAside(spec.key, seal(spec, value)) && report.isStored;
      report.setAside++;
      continue;
    }
    report.merged++;
  }
  return { ...report, isStored: report.isStored && !hasUnsavedText() };
}
