import type { Store } from '../store.ts';
import { isSame } from '../timeline.ts';
import { setAside } from './aside.ts';
import { open, seal, type Format } from './envelope.ts';
import { giveNotice } from './notices.ts';
import { versionsAt, watchShelf, writeText, type Origin } from './shelf.ts';
import type { Version } from './versions.ts';

/** Something that differed between an import and what was here, and which of the two was kept in use. */
export interface Conflict {
  name: string;
  kept: 'both' | 'mine' | 'aside';
}

export type Report = (conflict: Conflict) => void;

export interface RecordSpec<Value> extends Format<Value> {
  key: string;
  /** Names the record in notices: "Your saved Weathervane game". */
  label: string;
  /** The value while nothing is stored. */
  empty: Value;
  /** Joins two values that were changed apart. If it gives nothing, `theirs` is set aside. */
  merge?(mine: Value, theirs: Value, report: Report): Value | undefined;
  /** A quicker schema for what is imported by the thousand. The whole one still checks it when it is read. */
  glance?(data: unknown): boolean;
  /** Holds a token, so it is neither exported nor synced. */
  secret?: boolean;
  /** Belongs to the device, so it is exported but not synced. */
  stays?: boolean;
}

/** Anything that can find the record behind a storage key. Export, import and sync go through these. */
export interface RecordSource {
  recordFor(key: string): StoredRecord<unknown> | undefined;
  /** Moves what an earlier version kept under other keys to where it belongs now. */
  upgrade?(): void;
}

/** A versioned, validated value among the player's things. */
export interface StoredRecord<Value> extends Store<Value>, RecordSource {
  spec: RecordSpec<Value>;
  /** Changes the value as it is stored now, so that another tab's changes are kept. */
  update(change: (current: Value) => Value): void;
  /** Joins a version from a file or a link to what is here, which has the last word on a choice. */
  absorb(version: Version, report: Report): void;
  clear(): void;
  subscribe(listener: (origin: Origin) => void): () => void;
}

interface Reading<Value> {
  versions: readonly Version[];
  value: Value;
  /** The versions that a newer Parlour wrote. Nothing here supersedes them. */
  newer: Version[];
  /** Texts that were damaged, or could not be joined. */
  unused: string[];
}

/** Every device reads the same versions in the same order, and so comes to the same value. */
export function readVersions<Value>(
  spec: RecordSpec<Value>,
  versions: readonly Version[],
  report: Report = () => {},
): Reading<Value> {
  const reading: Reading<Value> = { versions, value: spec.empty, newer: [], unused: [] };
  for (const version of versions) {
    if (version.text === null) continue;
    const opened = open(spec, version.text);
    if (opened.status !== 'sound') {
      giveNotice({ code: opened.status, label: spec.label });
      if (opened.status === 'newer') reading.newer.push(version);
      else reading.unused.push(version.text);
      continue;
    }
    const isPlain = reading.value === spec.empty || isSame(reading.value, opened.value);
    const joined = isPlain ? opened.value : spec.merge?.(reading.value, opened.value, report);
    if (joined !== undefined) reading.value = joined;
    else {
      reading.unused.push(version.text);
      report({ name: spec.label, kept: 'aside' });
    }
  }
  return reading;
}

export function defineRecord<Value>(spec: RecordSpec<Value>): StoredRecord<Value> {
  const { key } = spec;
  // Unchanged versions give the very same value, so views can compare by identity.
  let last: Reading<Value> | undefined;
  let written: { value: Value; text: string | null } | undefined;

  function reading(): Reading<Value> {
    const versions = versionsAt(key);
    if (last?.versions === versions) return last;
    if (versions.length === 1 && versions[0].text === written?.text)
      return (last = { value: written.value, versions, newer: [], unused: [] });
    last = readVersions(spec, versions, ({ kept }) => {
      if (kept === 'aside') giveNotice({ code: 'parted', label: spec.label });
    });
    // Deferred, because records are also read while a view renders.
    if (last.unused.length > 0)
      queueMicrotask(() => reading().unused.length > 0 && record.update((value) => value));
    return last;
  }

  function write(value: Value, { versions, newer, unused } = reading(), origin?: Origin): void {
    for (const text of unused) setAside(key, text);
    const past = versions.filter((version) => !newer.includes(version));
    written = { value, text: value === spec.empty ? null : seal(spec, value) };
    writeText(key, written.text, { past, pen: newer.length > 0 ? `@${spec.version}` : '', origin });
  }

  const record: StoredRecord<Value> = {
    spec,
    read: () => reading().value,
    write: (value) => write(value),
    update: (change) => write(change(record.read())),
    absorb(version, report) {
      const joined = readVersions(spec, [...versionsAt(key), version], report);
      write(joined.value, joined, 'elsewhere');
    },
    clear: () => write(spec.empty),
    subscribe: (listener) => watchShelf((changed, origin) => changed === key && listener(origin)),
    recordFor: (wanted) => (wanted === key ? record : undefined),
  };
  return record;
}
