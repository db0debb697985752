// What can be told of a kept puzzle without its game's code, which Home does not have.
import * as v from 'valibot';
import { puzzleKey } from './keys.ts';
import { storedKeys, versionsAt } from './shelf.ts';

export const kindSchema = v.object({
  size: v.number(),
  difficulty: v.string(),
  style: v.optional(v.string()),
  stars: v.optional(v.number()),
});

export const coverSchema = v.object({
  /** What its result is filed under: `level:<id>`, `daily:<day>` or `board:<fingerprint>`. */
  id: v.string(),
  /** `fresh` until something is played. */
  status: v.picklist(['fresh', 'playing', 'won', 'lost']),
  /** When it last changed, in milliseconds since 1970. It orders lists, and decides nothing. */
  touched: v.number(),
  kind: v.optional(kindSchema),
  /** Fingerprints of the links that lead to it. */
  links: v.optional(v.array(v.string())),
});

export type Cover = v.InferOutput<typeof coverSchema>;

export const isUnfinished = (cover?: Pick<Cover, 'status'>): boolean =>
  cover?.status === 'playing' || cover?.status === 'lost';

const STANDINGS: Cover['status'][] = ['fresh', 'lost', 'playing', 'won'];

/** Where two devices played it apart, that of the further game. */
export function coverOf(game: string, slot: string): Cover | undefined {
  const covers = versionsAt(puzzleKey(game, slot)).flatMap(({ text }) => {
    try {
      return v.parse(coverSchema, JSON.parse(text ?? '').data);
    } catch {
      return [];
    }
  });
  return covers.sort((a, b) => STANDINGS.indexOf(b.status) - STANDINGS.indexOf(a.status))[0];
}

/** A game's kept puzzles, the latest first. Dailies and finished boards of long ago are not among them. */
export function coversOf(game: string, among = (_slot: string) => true): (Cover & { slot: string })[] {
  const prefix = puzzleKey(game, '');
  return storedKeys(prefix)
    .map((key) => key.slice(prefix.length))
    .filter(among)
    .flatMap((slot) => {
      const cover = coverOf(game, slot);
      return cover ? { ...cover, slot } : [];
    })
    .sort((a, b) => b.touched - a.touched || (a.slot < b.slot ? 1 : -1));
}
