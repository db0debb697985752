// Each kept board is a record to itself, named by what it holds. So a deletion holds whatever is done to the
// others meanwhile, and a board that is changed on two devices at once becomes two.
import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { fingerprint } from '../random.ts';
import { seal } from '../storage/envelope.ts';
import { defineRecord, type RecordSource, type StoredRecord } from '../storage/record.ts';
import { storedKeys, takeIn, versionsAt, watchShelf } from '../storage/shelf.ts';
import type { Sheet } from './drafting.ts';

interface Entry<S> {
  /** It orders the list, and decides nothing. */
  touched: number;
  sheet: S;
}

export interface KeptBoard<S> extends Entry<S> {
  id: string;
}

export interface KeptBoards<S> extends Required<RecordSource> {
  /** The latest first. */
  read(): readonly KeptBoard<S>[];
  subscribe(listener: () => void): () => void;
  /** Returns its id. */
  keep(sheet: S, touched?: number): string;
  drop(id: string): void;
}

interface KeptSpec<S, Former> {
  game: string;
  title: string;
  sheet: v.GenericSchema<unknown, S>;
  /** The one list that an earlier release kept them in. */
  former?: { key: string; schema: v.GenericSchema<unknown, Former>; sheetOf(item: Former): S };
}

export function defineKeptBoards<S extends Sheet, Former>(spec: KeptSpec<S, Former>): KeptBoards<S> {
  const { game, title, former } = spec;
  const prefix = `${game}:kept:`;
  const idOf = (sheet: S): string => fingerprint(JSON.stringify(v.parse(spec.sheet, sheet)));
  const recordOf = (id: string): StoredRecord<Entry<S> | null> =>
    defineRecord<Entry<S> | null>({
      key: prefix + id,
      label: t`One of your kept ${title} boards`,
      version: 1,
      schema: v.object({ touched: v.number(), sheet: spec.sheet }) as v.GenericSchema<unknown, Entry<S>>,
      empty: null,
      merge: (mine, theirs) => (mine && theirs && theirs.touched > mine.touched ? theirs : mine),
    });
  const list =
    former &&
    defineRecord<Former[]>({
      key: former.key,
      label: t`Your list of ${title} boards`,
      version: 1,
      schema: v.array(former.schema),
      empty: [],
      merge: (mine, theirs) => [...mine, ...theirs],
    });

  /** Every device moves a board as the same version, so that one deletion supersedes all their moves. */
  function upgrade(): void {
    if (!former || !list?.read().length) return;
    const moved = versionsAt(former.key);
    const entries = list.read().map((item, at) => {
      const sheet = former.sheetOf(item);
      const { spec: format } = recordOf(idOf(sheet));
      return {
        key: format.key,
        versions: [{ seen: { list: 1 }, text: seal(format, { touched: -at, sheet }) }],
      };
    });
    void takeIn(entries, 'elsewhere').then(
      (isStored) => isStored && versionsAt(former.key) === moved && list.clear(),
    );
  }

  let last: { versions: unknown[]; boards: KeptBoard<S>[] } = { versions: [], boards: [] };

  function read(): KeptBoard<S>[] {
    const keys = storedKeys(prefix);
    const versions = keys.map(versionsAt);
    if (versions.length !== last.versions.length || versions.some((each, at) => each !== last.versions[at])) {
      const boards = keys.flatMap((key) => {
        const id = key.slice(prefix.length);
        const entry = recordOf(id).read();
        return entry ? { ...entry, id } : [];
      });
      last = { versions, boards: boards.sort((a, b) => b.touched - a.touched) };
    }
    return last.boards;
  }

  return {
    read,
    upgrade,
    subscribe(listener) {
      const stop = watchShelf((key) =>
        key === former?.key ? upgrade() : key.startsWith(prefix) && listener(),
      );
      upgrade();
      return stop;
    },
    keep(sheet, touched = Math.max(Date.now(), (read()[0]?.touched ?? 0) + 1)) {
      recordOf(idOf(sheet)).write({ touched, sheet });
      return idOf(sheet);
    },
    drop: (id) => recordOf(id).clear(),
    recordFor: (key) => (key.startsWith(prefix) ? recordOf(key.slice(prefix.length)) : list?.recordFor(key)),
  };
}
