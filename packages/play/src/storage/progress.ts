import * as v from 'valibot';
import { isDay, localDay, type Day } from '../calendar.ts';
import { capitalised } from '../words.ts';
import { dayOf } from './covers.ts';
import { defineRecord, type StoredRecord } from './record.ts';

export interface Result {
  /** Moves, seconds or the like. Lower is better unless `higherWins`. */
  score: number;
  higherWins?: boolean;
  /** The score in a few words that spoil nothing: "7 moves, under par". */
  summary: string;
  /** Won with a hint. Any unassisted result is better. */
  assisted: boolean;
  /** It cannot be bettered, or it earned the top medal. */
  perfect?: boolean;
  /** What kind of puzzle it was, for statistics. */
  size?: number;
  difficulty?: string;
  par?: number;
}

export interface Best extends Result {
  firstSolved: Day;
  /** A daily that counts towards the streak. Left out, it counts if it was first solved on its own day. */
  onTime?: boolean;
}

/** The best result for each thing solved, by `level:<id>`, `daily:<day>` or `board:<fingerprint>`. */
export type Progress = Record<string, Best>;

const bestSchema = v.object({
  score: v.number(),
  higherWins: v.optional(v.boolean()),
  summary: v.string(),
  assisted: v.boolean(),
  perfect: v.optional(v.boolean()),
  size: v.optional(v.number()),
  difficulty: v.optional(v.string()),
  par: v.optional(v.number()),
  onTime: v.optional(v.boolean()),
  firstSolved: v.pipe(v.string(), v.check(isDay)),
});

function beats(result: Result, rival: Result): boolean {
  if (result.assisted !== rival.assisted) return rival.assisted;
  return result.higherWins ? result.score > rival.score : result.score < rival.score;
}

export function isOnTime(id: string, { onTime, firstSolved }: Best): boolean {
  return onTime ?? firstSolved === dayOf(id);
}

function mergeProgress(mine: Progress, theirs: Progress): Progress {
  const merged = { ...mine };
  for (const [id, best] of Object.entries(theirs)) {
    const rival = Object.hasOwn(mine, id) ? mine[id] : best;
    merged[id] = {
      ...(beats(best, rival) ? best : rival),
      perfect: best.perfect || rival.perfect,
      onTime: isOnTime(id, best) || isOnTime(id, rival) || undefined,
      firstSolved: best.firstSolved < rival.firstSolved ? best.firstSolved : rival.firstSolved,
    };
  }
  return merged;
}

const records = new Map<string, StoredRecord<Progress>>();

export function progressOf(game: string): StoredRecord<Progress> {
  const record =
    records.get(game) ??
    defineRecord<Progress>({
      key: `${game}:progress`,
      label: `Your ${capitalised(game)} progress`,
      version: 1,
      schema: v.record(v.string(), bestSchema),
      empty: {},
      merge: mergeProgress,
    });
  records.set(game, record);
  return record;
}

/** Keeps the better of this result and the stored one. True if it beat an earlier best. */
export function recordResult(game: string, id: string, result: Result & Pick<Best, 'onTime'>): boolean {
  const record = progressOf(game);
  const earlier: Best | undefined = record.read()[id];
  record.update((progress) =>
    mergeProgress(progress, { [id]: { ...result, firstSolved: localDay(new Date()) } }),
  );
  return earlier !== undefined && beats(result, earlier);
}

export function countSolved(progress: Progress, kind: 'level' | 'daily' | 'board'): number {
  return Object.keys(progress).filter((id) => id.startsWith(`${kind}:`)).length;
}
