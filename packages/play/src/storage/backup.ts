import * as v from 'valibot';
import { cleanText, InputError } from '../input.ts';
import { discardAside, listAside, setAside, type AsideRecord } from './aside.ts';
import { open, seal } from './envelope.ts';
import { usualKey, type Conflict, type RecordSource, type StoredRecord } from './record.ts';
import { hasUnsavedText, storedKeys } from './shelf.ts';

const FORMAT = 'parlour-export';
const VERSION = 2;

/** Twice what a browser lets a site keep in localStorage. */
const MAX_BACKUP_MEGABYTES = 20;

export type BackupFault =
  | { code: 'empty-file' | 'cut-export' | 'not-json' | 'not-export' | 'newer-export' | 'damaged-export' }
  | { code: 'large-export'; megabytes: number }
  | { code: 'unknown-record' | 'newer-record' | 'damaged-record'; key: string };

const fault = (fact: BackupFault): InputError => new InputError(fact);

export interface ImportReport {
  merged: number;
  conflicts: Conflict[];
  /** False if the browser's storage would not take it all. */
  isStored: boolean;
}

function recordAt(sources: readonly RecordSource[], key: string): StoredRecord<unknown> | undefined {
  return sources
    .map((source) => source.recordFor(usualKey(key)))
    .find((record) => record && !record.spec.secret);
}

export function upgradeAll(sources: readonly RecordSource[]): void {
  for (const source of sources) source.upgrade?.();
}

/** Every stored record but the secret ones, with those set aside, as the text of one file. */
export function exportBackup(sources: readonly RecordSource[]): string {
  upgradeAll(sources);
  const entries = storedKeys().flatMap((key) => {
    const record = recordAt(sources, key);
    if (!record || record.read() === record.spec.empty) return [];
    return [[record.spec.key, { version: record.spec.version, data: record.read() }] as const];
  });
  const aside = listAside().flatMap(({ key, text }) => (recordAt(sources, key) ? { key, text } : []));
  return JSON.stringify({ format: FORMAT, version: VERSION, records: Object.fromEntries(entries), aside });
}

export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BACKUP_MEGABYTES * 1_000_000)
    throw fault({ code: 'large-export', megabytes: MAX_BACKUP_MEGABYTES });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (cleanText(text).trim() === '') throw fault({ code: 'empty-file' });
    throw fault({ code: text.includes(FORMAT) ? 'cut-export' : 'not-json' });
  }
}

const fileSchema = v.object({
  version: v.picklist([1, VERSION]),
  records: v.record(v.string(), v.unknown()),
  aside: v.optional(v.array(v.object({ key: v.string(), text: v.string() })), []),
});

function readFile(text: string): v.InferOutput<typeof fileSchema> {
  const file = parseJson(text);
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), file)) throw fault({ code: 'not-export' });
  if (Number(file.version) > VERSION) throw fault({ code: 'newer-export' });
  const read = v.safeParse(fileSchema, file);
  if (read.success) return read.output;
  throw fault({ code: 'damaged-export' });
}

function knownRecord(sources: readonly RecordSource[], key: string): StoredRecord<unknown> {
  const record = recordAt(sources, key);
  if (record) return record;
  throw fault({ code: 'unknown-record', key: key.slice(0, 60) });
}

function valueIn({ spec }: StoredRecord<unknown>, envelope: unknown): unknown {
  const opened = open(spec, JSON.stringify(envelope));
  if (opened.status === 'sound') return opened.value;
  throw fault({ code: `${opened.status}-record`, key: spec.key.slice(0, 60) });
}

/** Merges an export into what is here. The whole file is checked first: a refusal changes nothing. */
export function importBackup(sources: readonly RecordSource[], text: string): ImportReport {
  checkBackupSize(text.length);
  const { records, aside } = readFile(text);
  for (const { key } of aside) knownRecord(sources, key);
  const incoming = Object.entries(records).map(([key, envelope]) => {
    const record = knownRecord(sources, key);
    return { record, theirs: valueIn(record, envelope) };
  });

  upgradeAll(sources);
  const conflicts: Conflict[] = [];
  const report = (conflict: Conflict): void => void conflicts.push(conflict);
  for (const { record, theirs } of incoming) {
    const { spec } = record;
    const mine = record.read();
    if (spec.absorb) spec.absorb(theirs, report);
    else if (mine === spec.empty || seal(spec, mine) === seal(spec, theirs)) record.write(theirs);
    else {
      const joined = spec.merge?.(mine, theirs, report);
      if (joined !== undefined) record.write(joined);
      else {
        aside.push({ key: spec.key, text: seal(spec, theirs) });
        report({ name: spec.label, kept: 'aside' });
      }
    }
  }
  const unkept = aside.filter((record) => !setAside(record.key, record.text));
  return { merged: incoming.length, conflicts, isStored: unkept.length === 0 && !hasUnsavedText() };
}

interface AsideView {
  label: string;
  /** It may hold a token, so it is not to be downloaded. */
  isSecret: boolean;
  /** Puts it in use, keeping the one that it replaces. False if there was no room. Missing if it cannot be read. */
  restore?(): boolean;
}

export function viewAside(sources: readonly RecordSource[], aside: AsideRecord): AsideView {
  const record = recordAt(sources, aside.key);
  const opened = record && open(record.spec, aside.text);
  if (!record || opened?.status !== 'sound')
    return { label: record?.spec.label ?? aside.key, isSecret: !record };
  const { spec } = record;
  return {
    label: spec.label,
    isSecret: false,
    restore() {
      const mine = record.read();
      if (spec.absorb) spec.absorb(opened.value, () => {});
      else if (mine === spec.empty || setAside(spec.key, seal(spec, mine))) record.write(opened.value);
      else return false;
      if (hasUnsavedText()) return false;
      discardAside(aside);
      return true;
    },
  };
}
