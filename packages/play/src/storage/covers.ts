import * as v from 'valibot';
import type { Day } from '../calendar.ts';
import { readText, removeText, spaceUsed, storedKeys } from './shelf.ts';

// What can be told of a kept puzzle without its game's code, which Home and the making of room do not have.

export const kindSchema = v.object({
  size: v.number(),
  difficulty: v.string(),
  style: v.optional(v.string()),
});

export const coverSchema = v.object({
  /** What its result is filed under: `level:<id>`, `daily:<day>` or `board:<fingerprint>`. */
  id: v.string(),
  /** `fresh` until something is played. */
  status: v.picklist(['fresh', 'playing', 'won', 'lost']),
  /** When it last changed, in milliseconds since 1970. */
  touched: v.number(),
  kind: v.optional(kindSchema),
  /** Fingerprints of the links that lead to it. */
  links: v.optional(v.array(v.string())),
  /** A daily that was open on its own day. */
  wasOpenOnDay: v.optional(v.boolean()),
});

export type Cover = v.InferOutput<typeof coverSchema>;

const PUZZLE = ':puzzle:';

export const puzzleKey = (game: string, slot: string): string => game + PUZZLE + slot;

export const dailyId = (day: Day): string => `daily:${day}`;

export const levelId = (level: string): string => `level:${level}`;

export const dayOf = (id: string): Day | undefined => /^daily:(.*)/.exec(id)?.[1];

export const isUnfinished = (cover?: Cover): boolean =>
  cover?.status === 'playing' || cover?.status === 'lost';

function coverAt(key: string): Cover | undefined {
  try {
    return v.parse(coverSchema, JSON.parse(readText(key) ?? '').data);
  } catch {
    return undefined;
  }
}

export const coverOf = (game: string, slot: string): Cover | undefined => coverAt(puzzleKey(game, slot));

function coversAt(keys: string[]): (Cover & { key: string })[] {
  const covers = keys.flatMap((key) => {
    const cover = coverAt(key);
    return cover ? { ...cover, key } : [];
  });
  return covers.sort((a, b) => a.touched - b.touched || (a.key < b.key ? -1 : 1));
}

/** A game's kept puzzles, the latest first. */
export function coversOf(game: string, among = (_slot: string) => true): (Cover & { slot: string })[] {
  const prefix = puzzleKey(game, '');
  const keys = storedKeys(prefix).filter((key) => among(key.slice(prefix.length)));
  return coversAt(keys)
    .map((cover) => ({ ...cover, slot: cover.key.slice(prefix.length) }))
    .reverse();
}

/** Every game's finished puzzles, the oldest first. Their results are kept elsewhere. */
export function finishedKeys(): string[] {
  const covers = coversAt(storedKeys().filter((key) => key.includes(PUZZLE)));
  return covers.flatMap(({ status, key }) => (status === 'won' ? key : []));
}

/** In characters, which is what browsers ration. */
export function measureStorage(): { used: number; finished: number; usedByFinished: number } {
  const finished = finishedKeys();
  return { used: spaceUsed(), finished: finished.length, usedByFinished: spaceUsed(finished) };
}

export function clearFinished(): void {
  for (const key of finishedKeys()) removeText(key);
}
