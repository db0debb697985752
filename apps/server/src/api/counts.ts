// The counts behind the limits, which all processes share through the database.
import type { Database } from '../database/database.ts';
import { hashOf } from '../devices/devices.ts';
import type { Store } from '../store.ts';

/** Adds to the count of a period, and answers with what it was before. */
export type AddCount = (key: string, endsAt: number, count: number) => Promise<number>;

interface Sum {
  ends_at: number;
  count: number;
}

/** An ended period is kept this long, for a process whose clock is a little behind. */
const MARGIN_MS = 60_000;
const ROWS_AT_ONCE = 100;

/** Requests that arrive together share a transaction, and a class behind one address shares a row. */
export function createCounts(store: Store): AddCount {
  let next: { sums: Map<string, Sum>; stored: Promise<Map<string, number>> } | undefined;
  let latest: Promise<unknown> = Promise.resolve();
  let sweptAt = 0;

  async function storeAll(db: Database, sums: Map<string, Sum>): Promise<Map<string, number>> {
    const before = new Map<string, number>();
    // In one order, so that two processes never wait for each other's rows.
    const rows = [...sums].map(([key, sum]) => ({ key, ...sum })).sort((a, b) => (a.key < b.key ? -1 : 1));
    while (rows.length > 0) {
      const totals = await db
        .insertInto('counts')
        .values(rows.splice(0, ROWS_AT_ONCE))
        .onConflict((clash) =>
          clash
            .columns(['key', 'ends_at'])
            .doUpdateSet((eb) => ({ count: eb('counts.count', '+', eb.ref('excluded.count')) })),
        )
        .returning(['key', 'count'])
        .execute();
      for (const { key, count } of totals) before.set(key, count - (sums.get(key)?.count ?? 0));
    }
    return before;
  }

  function nextBatch(): NonNullable<typeof next> {
    const sums = new Map<string, Sum>();
    const stored = latest.then(() => {
      next = undefined;
      return store.jot(async (db, now) => {
        if (Math.abs(now - sweptAt) > MARGIN_MS) {
          sweptAt = now;
          await db
            .deleteFrom('counts')
            .where('ends_at', '<', now - MARGIN_MS)
            .execute();
        }
        return storeAll(db, sums);
      });
    });
    latest = stored.catch(() => {});
    return { sums, stored };
  }

  return async (name, endsAt, count) => {
    const key = hashOf(`${name} ${endsAt}`);
    const { sums, stored } = (next ??= nextBatch());
    const earlier = sums.get(key)?.count ?? 0;
    sums.set(key, { ends_at: endsAt, count: earlier + count });
    return ((await stored).get(key) ?? 0) + earlier;
  };
}
