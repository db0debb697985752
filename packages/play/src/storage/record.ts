import type { Store } from '../store.ts';
import { setAside } from './aside.ts';
import { finishedKeys } from './covers.ts';
import { open, seal, type Format, type Opened } from './envelope.ts';
import { giveNotice, readText, removeText, watchShelf, writeText, type Origin } from './shelf.ts';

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
  /** Joins an imported value to the one here. If it gives nothing, the imported one is set aside. */
  merge?(mine: Value, theirs: Value, report: Report): Value | undefined;
  /** In place of `merge`, for a value that may belong under other keys than its own. */
  absorb?(theirs: Value, report: Report): void;
  /** Holds a token, so it never enters an export. */
  secret?: boolean;
}

/** Anything that can find the record behind a storage key. Export and import go through these. */
export interface RecordSource {
  recordFor(key: string): StoredRecord<unknown> | undefined;
  /** Moves what an earlier version kept under other keys to where it belongs now. */
  upgrade?(): void;
}

/** A versioned, validated value in localStorage. */
export interface StoredRecord<Value> extends Store<Value>, RecordSource {
  spec: RecordSpec<Value>;
  /** Changes the value as it is stored now, so that another tab's changes are kept. */
  update(change: (current: Value) => Value): void;
  clear(): void;
  subscribe(listener: (origin: Origin) => void): () => void;
}

interface Found<Value> {
  key: string;
  value: Value;
  /** Something that could not be set aside is in the way, and must not be overwritten. */
  memoryOnly?: boolean;
}

/** Where this version keeps its record while a newer version's holds the usual key. */
const besideNewer = (key: string): string => `${key}@older`;

export const usualKey = (key: string): string => key.replace(/(@older)+$/, '');

export function defineRecord<Value>(spec: RecordSpec<Value>): StoredRecord<Value> {
  // Unchanged text gives the very same value, so views can compare by identity.
  const lastOpened = new Map<string, { text: string; opened: Opened<Value>; memoryOnly?: boolean }>();

  function find(key: string): Found<Value> {
    const text = readText(key);
    if (text === null) return { key, value: spec.empty };
    let last = lastOpened.get(key);
    if (last?.text !== text) lastOpened.set(key, (last = { text, opened: open(spec, text) }));
    if (last.opened.status === 'sound') return { key, value: last.opened.value, memoryOnly: last.memoryOnly };
    if (last.opened.status === 'newer') {
      giveNotice({ code: 'newer', label: spec.label });
      return find(besideNewer(key));
    }
    giveNotice({ code: 'damaged', label: spec.label });
    const isSafe = setAside(key, text);
    if (isSafe) removeText(key);
    return { key, value: spec.empty, memoryOnly: !isSafe };
  }

  const record: StoredRecord<Value> = {
    spec,
    read: () => find(spec.key).value,
    write(value) {
      const { key, memoryOnly } = find(spec.key);
      const text = seal(spec, value);
      lastOpened.set(key, { text, opened: { status: 'sound', value }, memoryOnly });
      writeText(key, text, { memoryOnly, spare: finishedKeys });
    },
    clear: () => removeText(find(spec.key).key),
    update: (change) => record.write(change(record.read())),
    subscribe: (listener) =>
      watchShelf((key, origin) => {
        if (key === null || usualKey(key) === spec.key) listener(origin);
      }),
    recordFor: (key) => (key === spec.key ? record : undefined),
  };
  return record;
}
