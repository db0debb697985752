import * as v from 'valibot';
import { cleanText, InputError } from '../input.ts';
import { discardAside, listAside, setAside, type AsideRecord } from './aside.ts';
import { open, seal } from './envelope.ts';
import { binOf, homesOf } from './keys.ts';
import { readVersions, type Conflict, type RecordSource, type StoredRecord } from './record.ts';
import { allEntries, save, takeIn, versionsAt, whenLoaded } from './shelf.ts';
import { hasSeen, seenBy, stranger, type Entry, type Version } from './versions.ts';

const FORMAT = 'parlour-export';
const VERSION = 3;
/** Near the longest text that a browser can hold. */
const MAX_BACKUP_MEGABYTES = 500;
/** Records stored at a time, between two reports of progress. */
const BATCH = 1000;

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

/** The record that may leave this device under that key. */
export function recordAt(sources: readonly RecordSource[], key: string): StoredRecord<unknown> | undefined {
  for (const source of sources) {
    const record = source.recordFor(key);
    if (record) return record.spec.secret ? undefined : record;
  }
  return undefined;
}

export function upgradeAll(sources: readonly RecordSource[]): void {
  for (const source of sources) source.upgrade?.();
}

/** Every record but the secret ones, with those set aside, as one file. */
export async function exportBackup(sources: readonly RecordSource[]): Promise<Blob> {
  upgradeAll(sources);
  const aside = listAside().flatMap(({ key, text }) => (recordAt(sources, key) ? { key, text } : []));
  const records = (await allEntries()).flatMap(({ key, versions }) => {
    const spec = recordAt(sources, key)?.spec;
    if (!spec) return [];
    // Replaying a lifetime's finished games to check them would take minutes.
    const isPlain = versions.length === 1 && isFineAtAGlance(spec, versions[0].text);
    const { value = spec.empty, unused = [], newer = [] } = isPlain ? {} : readVersions(spec, versions);
    aside.push(...[...unused, ...newer.map(({ text }) => String(text))].map((text) => ({ key, text })));
    if (!isPlain && value === spec.empty) return [];
    const text = isPlain ? String(versions[0].text) : seal(spec, value);
    return `${JSON.stringify(key)}:{"seen":${JSON.stringify(seenBy(versions))},${text.slice(1)}`;
  });
  const parts = records.map((record, at) => (at > 0 ? `,\n${record}` : record));
  const head = `{"format":"${FORMAT}","version":${VERSION},"aside":${JSON.stringify(aside)},"records":{\n`;
  return new Blob([head, ...parts, '\n}}\n'], { type: 'application/json' });
}

function isFineAtAGlance(spec: StoredRecord<unknown>['spec'], text: string | null): boolean {
  return (
    text !== null &&
    spec.glance !== undefined &&
    open({ ...spec, schema: v.pipe(v.unknown(), v.check(spec.glance)) }, text).status === 'sound'
  );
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
  version: v.picklist([1, 2, VERSION]),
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

const envelopeSchema = v.looseObject({ seen: v.optional(v.record(v.string(), v.number())) });

interface Incoming {
  record: StoredRecord<unknown>;
  bin: string;
  version: Version;
  /** What the file's copy had seen, where it says. */
  seen?: Version['seen'];
}

function checked(sources: readonly RecordSource[], oldKey: string, envelope: unknown): Incoming[] {
  if (!v.is(envelopeSchema, envelope)) throw fault({ code: 'damaged-record', key: oldKey.slice(0, 60) });
  const { seen, ...sealed } = envelope;
  return homesOf(oldKey, JSON.stringify(sealed)).map(([key, text]) => {
    const record = knownRecord(sources, key);
    const { status } = isFineAtAGlance(record.spec, text)
      ? { status: 'sound' as const }
      : open(record.spec, text);
    if (status !== 'sound') throw fault({ code: `${status}-record`, key: key.slice(0, 60) });
    return { record, bin: binOf(key), version: stranger(text), seen };
  });
}

/** A file supersedes nothing here, and what this device has seen before, and perhaps deleted, adds nothing. */
async function takeBatch(batch: Incoming[], report: (conflict: Conflict) => void): Promise<boolean> {
  const unopposed = new Map<string, Entry>();
  const opposed = batch.filter(
    ({
      record: {
        spec: { key },
      },
      version,
    }) => {
      if (versionsAt(key).length > 0 || unopposed.has(key)) return true;
      unopposed.set(key, { key, versions: [version] });
      return false;
    },
  );
  await takeIn([...unopposed.values()], 'elsewhere');
  await whenLoaded(
    opposed.map(({ record }) => record.spec.key),
    () => {
      for (const { record, version, seen = version.seen } of opposed) {
        const here = { seen: seenBy(versionsAt(record.spec.key)) };
        if (!hasSeen(here, { seen }) && !hasSeen(here, version)) record.absorb(version, report);
      }
    },
  );
  return save();
}

/** Merges an export into what is here. The whole file is checked first: a refusal changes nothing. */
export async function importBackup(
  sources: readonly RecordSource[],
  text: string,
  onProgress: (done: number, total: number) => void = () => {},
): Promise<ImportReport> {
  checkBackupSize(text.length);
  const { records, aside } = readFile(text);
  for (const { key } of aside) knownRecord(sources, key);
  const incoming = Object.entries(records).flatMap(([key, envelope]) => checked(sources, key, envelope));
  // So that those which are stored together come in one batch.
  incoming.sort((a, b) => (a.bin < b.bin ? -1 : Number(a.bin > b.bin)));

  upgradeAll(sources);
  const conflicts: Conflict[] = [];
  for (let done = 0; done < incoming.length; done += BATCH) {
    onProgress(done, incoming.length);
    const batch = incoming.slice(done, done + BATCH);
    await whenLoaded(
      batch.map(({ record }) => record.spec.key),
      () => takeBatch(batch, (conflict) => conflicts.push(conflict)),
    );
  }
  for (const record of aside) setAside(record.key, record.text);
  upgradeAll(sources);
  return { merged: Object.keys(records).length, conflicts, isStored: await save('strict') };
}

interface AsideView {
  label: string;
  /** It may hold a token, so it is not to be downloaded. */
  isSecret: boolean;
  /** Puts it in use, keeping the one that it replaces. Missing if it cannot be read. */
  restore?(): void;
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
      if (record.read() !== spec.empty) setAside(spec.key, seal(spec, record.read()));
      record.write(opened.value);
      discardAside(aside);
    },
  };
}
