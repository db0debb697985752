import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { addDays, isDay, localDay, type Day } from '../calendar.ts';
import type { Result } from '../game.ts';
import { capitalised } from '../words.ts';
import { dayOf, resultsKey } from './keys.ts';
import { defineRecord, type RecordSource, type StoredRecord } from './record.ts';

export interface Best extends Result {
  firstSolved: Day;
  /** The moment of the first win, which says which of two on one day it was. */
  at?: number;
}

/** What stands for each thing solved, by `level:<id>`, `daily:<day>` or `board:<fingerprint>`. */
export type Progress = Record<string, Best>;

const bestSchema = v.object({
  score: v.number(),
  higherWins: v.optional(v.boolean()),
  isTime: v.optional(v.boolean()),
  assisted: v.boolean(),
  perfect: v.optional(v.boolean()),
  size: v.optional(v.number()),
  stars: v.optional(v.number()),
  difficulty: v.optional(v.string()),
  par: v.optional(v.number()),
  facts: v.optional(v.record(v.string(), v.union([v.number(), v.string()]))),
  firstSolved: v.pipe(v.string(), v.check(isDay)),
  at: v.optional(v.number()),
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

/** A daily counts for the streak if it is solved early or by the end of the next day, so midnight and travel break nothing. */
export const isOnTime = (day: Day, { firstSolved }: Best): boolean => firstSolved <= addDays(day, 1);

const beats = (result: Result, rival: Result): boolean =>
  result.higherWins ? result.score > rival.score : result.score < rival.score;

/**
 * The first win of a daily stands. Any other board can be played again for fewer moves or a star, but someone
 * who knows its answer never betters their time on it, and help that was taken is never cleared.
 */
function mergeBest(id: string, a: Best, b: Best): Best {
  const order = ({ firstSolved, at = 0, score, assisted }: Best): string =>
    `${firstSolved} ${String(at).padStart(15)} ${score} ${assisted}`;
  const [first, again] = order(a) <= order(b) ? [a, b] : [b, a];
  if (dayOf(id) || (again.assisted && !first.assisted)) return first;
  const { score, facts } = !first.isTime && !again.isTime && beats(again, first) ? again : first;
  return { ...first, score, facts, perfect: first.perfect || (!first.assisted && again.perfect) };
}

function mergeProgress(mine: Progress, theirs: Progress): Progress {
  const merged = { ...mine };
  for (const [id, best] of Object.entries(theirs))
    merged[id] = Object.hasOwn(mine, id) ? mergeBest(id, mine[id], best) : best;
  return merged;
}

const records = new Map<string, StoredRecord<Progress>>();

function resultsAt(game: string, key: string): StoredRecord<Progress> {
  const record =
    records.get(key) ??
    defineRecord<Progress>({
      key,
      label: t`Your ${capitalised(game)} progress`,
      version: 2,
      migrations: { 1: withoutSummaries },
      schema: v.record(v.string(), bestSchema),
      empty: {},
      merge: mergeProgress,
    });
  records.set(key, record);
  return record;
}

/** The record that holds this result. A past year's dailies may need `whenLoaded` first. */
export const resultsWith = (game: string, id: string): StoredRecord<Progress> =>
  resultsAt(game, resultsKey(game, id));

/** The results of a game's levels and boards. */
export const progressOf = (game: string): StoredRecord<Progress> => resultsWith(game, '');

export const resultOf = (game: string, id: string): Best | undefined => resultsWith(game, id).read()[id];

export const resultSource = (game: string): RecordSource => ({
  recordFor: (key) =>
    key.startsWith(game) && /^:(progress|dailies:\d{4})$/.test(key.slice(game.length))
      ? resultsAt(game, key)
      : undefined,
});

/** Files a win. True if it bettered an earlier one. */
export function recordResult(game: string, id: string, result: Result): boolean {
  const earlier = resultOf(game, id);
  const win = { ...result, firstSolved: localDay(new Date()), at: Date.now() };
  // It follows the one that is here, whatever the clock says.
  const best = earlier
    ? mergeBest(id, earlier, { ...win, firstSolved: addDays(earlier.firstSolved, 1) })
    : win;
  if (JSON.stringify(best) !== JSON.stringify(earlier))
    resultsWith(game, id).update((results) => ({ ...results, [id]: best }));
  return earlier !== undefined && best.score !== earlier.score;
}

export const countSolved = (progress: Progress, kind: 'level' | 'board'): number =>
  Object.keys(progress).filter((id) => id.startsWith(`${kind}:`)).length;
