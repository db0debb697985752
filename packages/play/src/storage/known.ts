// What a player knows of a board, whichever level, daily, link or race it came as.
import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { fingerprint } from '../random.ts';
import { isSame } from '../timeline.ts';
import { resultOf } from './progress.ts';
import { defineRecord, type StoredRecord } from './record.ts';
import { whenLoaded } from './shelf.ts';

const knownSchema = v.object({
  /** How its answer came out: `shown` outside a game, `helped <slot>` or `won <id>`. */
  by: v.array(v.string()),
  /** How long it has been in view since it was last won, in a game that is timed. */
  seconds: v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER)),
  touched: v.number(),
});

export type Known = v.InferOutput<typeof knownSchema>;

const joined = (a: Known, b: Known): Known => ({
  by: [...new Set([...a.by, ...b.by])].sort(),
  seconds: Math.max(a.seconds, b.seconds),
  touched: Math.max(a.touched, b.touched),
});

export const knownAt = (key: string): StoredRecord<Known> =>
  defineRecord<Known>({
    key,
    label: t`Your note of a board’s help and time`,
    version: 1,
    schema: knownSchema,
    empty: { by: [], seconds: 0, touched: 0 },
    merge: joined,
  });

export const knownKey = (game: string, board?: string): string =>
  `${game}:known:${board === undefined ? '' : fingerprint(board)}`;

export interface Knowledge extends Pick<StoredRecord<Known>, 'read' | 'subscribe'> {
  /** That of a board of long ago cannot be read until then. */
  whenLoaded<Value>(then: () => Value): Value | Promise<Value>;
  /** From now on, any game on this board counts as helped. */
  noteShown(): void;
  noteHelp(slot: string): void;
  noteWin(id: string): void;
  noteTime(seconds: number): void;
  /**
   * Whether the answer came out anywhere but in this game, whose own ledger and result tell the rest. Neither tells
   * of help in a replay of an unaided win, so that counts too.
   */
  spoils(slot: string, id: string): boolean;
}

export function knowledgeOf(game: string, board: string): Knowledge {
  const key = knownKey(game, board);
  const record = knownAt(key);

  function note(news: Partial<Known>, over?: Partial<Known>): void {
    const before = record.read();
    const after = { ...joined(before, { ...before, ...news }), ...over };
    if (!isSame(after, before)) record.write({ ...after, touched: Date.now() });
  }

  return {
    read: record.read,
    subscribe: record.subscribe,
    whenLoaded: (then) => whenLoaded([key], then),
    noteShown: () => note({ by: ['shown'] }),
    noteHelp: (slot) => note({ by: [`helped ${slot}`] }),
    noteWin: (id) => note({ by: [`won ${id}`] }, { seconds: 0 }),
    noteTime: (seconds) => note({ seconds }),
    spoils(slot, id) {
      // A race shares its board's id, but is no replay of it.
      const own = [`won ${slot.startsWith(id) ? id : slot}`];
      if (resultOf(game, id)?.assisted !== false) own.push(`helped ${slot}`);
      return record.read().by.some((way) => !own.includes(way));
    },
  };
}
