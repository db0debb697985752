// A player's packs, a record each. Two copies that were changed apart keep every puzzle that neither removed.
import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { legible } from '../input.ts';
import { checkRoom, type Pack, type PackPuzzle } from '../pack/pack.ts';
import type { Store } from '../store.ts';
import { isSame } from '../timeline.ts';
import { defineRecord, type RecordSource, type Report, type StoredRecord } from './record.ts';
import { storedKeys, watchShelf } from './shelf.ts';

const PREFIX = 'pack:';

/** Of two titles, or two orders, the one that has been changed more often stands. */
const changes = v.pipe(v.number(), v.integer(), v.minValue(0));

const itemSchema = v.object({
  key: v.string(),
  game: v.string(),
  terms: v.objectWithRest({ board: v.string() }, v.number()),
  title: v.string(),
  renamed: changes,
});

const keptSchema = v.object({
  title: v.string(),
  renamed: changes,
  items: v.array(itemSchema),
  reordered: changes,
  /** The keys of items that were taken out, so that they do not come back. */
  removed: v.array(v.string()),
  touched: v.number(),
});

export type KeptPack = v.InferOutput<typeof keptSchema>;
export type PackItem = KeptPack['items'][number];
type Named = Pick<KeptPack, 'title' | 'renamed'>;

const laterNamed = <Thing extends Named>(a: Thing, b: Thing): Thing =>
  a.renamed > b.renamed || (a.renamed === b.renamed && a.title >= b.title) ? a : b;

/** The same whichever way round. What only the other order has goes at the end. */
function mergePacks(a: KeptPack, b: KeptPack, report: Report): KeptPack {
  const orderOf = ({ items }: KeptPack): string => items.map(({ key }) => key).join();
  const isFirst = a.reordered > b.reordered || (a.reordered === b.reordered && orderOf(a) >= orderOf(b));
  const [first, second] = isFirst ? [a, b] : [b, a];
  const removed = [...new Set([...a.removed, ...b.removed])].sort();
  const items = new Map<string, PackItem>();
  for (const item of [...first.items, ...second.items])
    if (!removed.includes(item.key)) items.set(item.key, laterNamed(items.get(item.key) ?? item, item));
  const { title, renamed } = laterNamed(a, b);
  if (a.title !== b.title && title === a.title) report({ name: t`The title of a pack`, kept: 'mine' });
  const touched = Math.max(a.touched, b.touched);
  return { title, renamed, items: [...items.values()], reordered: first.reordered, removed, touched };
}

const records = new Map<string, StoredRecord<KeptPack | null>>();

export function packRecord(id: string): StoredRecord<KeptPack | null> {
  const record =
    records.get(id) ??
    defineRecord<KeptPack | null>({
      key: PREFIX + id,
      label: t`A pack of yours`,
      version: 1,
      schema: keptSchema,
      empty: null,
      merge: (mine, theirs, report) => (mine && theirs ? mergePacks(mine, theirs, report) : (mine ?? theirs)),
    });
  records.set(id, record);
  return record;
}

export const packSource: RecordSource = {
  recordFor: (key) => (key.startsWith(PREFIX) ? packRecord(key.slice(PREFIX.length)) : undefined),
};

let listed: (KeptPack & { id: string })[] = [];

/** Every pack, the latest first. */
export const keptPacks: Omit<Store<typeof listed>, 'write'> = {
  read() {
    const now = storedKeys(PREFIX)
      .flatMap((key) => {
        const id = key.slice(PREFIX.length);
        const kept = packRecord(id).read();
        return kept ? { ...kept, id } : [];
      })
      .sort((a, b) => b.touched - a.touched);
    return isSame(now, listed) ? listed : (listed = now);
  },
  subscribe: (listener) => watchShelf((key) => key.startsWith(PREFIX) && listener()),
};

export const puzzleOf = ({ game, terms, title }: PackItem): PackPuzzle =>
  ({ game, ...terms, ...(title && { title }) }) as PackPuzzle;

export const packOf = ({ title, items }: KeptPack): Pack => ({ title, puzzles: items.map(puzzleOf) });

const freshKey = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

const itemOf = ({ game, title = '', ...terms }: PackPuzzle): PackItem =>
  ({ key: freshKey(), game, terms, title, renamed: 0 }) as PackItem;

/** Stores a new pack of checked puzzles, and gives its id. */
export function keepPack({ title, puzzles }: Pack): string {
  const id = freshKey();
  const items = puzzles.map(itemOf);
  packRecord(id).write({
    title: title.normalize(),
    renamed: 0,
    items,
    reordered: 0,
    removed: [],
    touched: Date.now(),
  });
  return id;
}

function change(id: string, edit: (kept: KeptPack) => Partial<KeptPack>): void {
  packRecord(id).update((kept) => kept && { ...kept, ...edit(kept), touched: Date.now() });
}

/** Adds checked puzzles, at the end unless told where. Throws an `InputError`, and adds none, if they do not fit. */
export function addPuzzles(id: string, puzzles: PackPuzzle[], at = Infinity): void {
  change(id, (kept) => {
    checkRoom([...packOf(kept).puzzles, ...puzzles]);
    return { items: kept.items.toSpliced(at, 0, ...puzzles.map(itemOf)) };
  });
}

export function removeItem(id: string, key: string): void {
  change(id, ({ items, removed }) => ({
    items: items.filter((item) => item.key !== key),
    removed: [...removed, key],
  }));
}

export function moveItem(id: string, key: string, to: number): void {
  change(id, ({ items, reordered }) => ({
    items: items
      .filter((item) => item.key !== key)
      .toSpliced(to, 0, ...items.filter((item) => item.key === key)),
    reordered: reordered + 1,
  }));
}

const retitled = ({ renamed }: Named, title: string): Named => ({
  title: legible(title).normalize(),
  renamed: renamed + 1,
});

export function renameItem(id: string, key: string, title: string): void {
  change(id, ({ items }) => ({
    items: items.map((item) => (item.key === key ? { ...item, ...retitled(item, title) } : item)),
  }));
}

/** A pack always has a title, so a blank one changes nothing. */
export function renamePack(id: string, title: string): void {
  if (legible(title)) change(id, (kept) => retitled(kept, title));
}
