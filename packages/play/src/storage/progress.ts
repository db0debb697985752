import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { isDay, localDay, type Day } from '../calendar.ts';
import { capitalised } from '../words.ts';
import { dayOf } from './covers.ts';
import { defineRecord, type StoredRecord } from './record.ts';
import type { Result } from '../game.ts';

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

  assisted: v.boolean(),
  perfect: v.optional(v.boolean()),
  size: v.optional(v.number()),
  difficulty: v.optional(v.string()),
  par: v.optional(v.number()),
  facts: v.optional(v.record(v.string(), v.union([v.number(), v.string()]))),
  onTime: v.optional(v.boolean()),
  firstSolved: v.pipe(v.string(), v.check(isDay)),
});

/** Version 1 had an English `summary` of each result. These are the facts that only it held. */
const IN_SUMMARY = /par (?<par>\d+)$|of (?<allowance>\d+) swap|(?<hearts>\d+) heart|(?<medal>\w+) medal$/;

function withoutSummaries(progress: unknown): unknown {
  const bests = Object.entries(progress as Record<string, { summary: string }>).map(
    ([id, { summary, ...best }]) => {
      const { par, allowance, hearts, medal } = summary.match(IN_SUMMARY)?.groups ?? {};
      const facts = allowance
        ? { allowance: Number(allowance) }
        : hearts
          ? { hearts: Number(hearts) }
          : medal && { medal };
      return [id, { ...(par && { par: Number(par) }), ...best, facts }];
    },
  );
  return Object.fromEntries(bests);
}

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
      label: t`Your ${capitalised(game)} progress`,
      version: 2,
      migrations: { 1: withoutSummaries },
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
