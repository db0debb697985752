import { expect, onTestFinished } from 'vitest';
import { startServer } from '../server.ts';
import { folderWith } from './folders.ts';
import { newPlace } from './places.ts';
import { searches } from './searches.ts';
import { send } from './send.ts';
import { tableNumber } from './tables.ts';

export const WEDNESDAY = Date.parse('2026-03-04T12:00:00Z');
export const NEXT_MONDAY = Date.parse('2026-03-09T00:00:00Z');
export const WEEK = 7 * 86_400_000;
export const SOLUTION = tableNumber(0).solution;

/** The API as players use it, at the address that `urlOf` gives. */
export function clientOf(urlOf: () => string) {
  let serial = 0;

  const call = (method, path, sending?) => send(method, `${urlOf()}/api${path}`, sending);

  const client = {
    call,
    get: async (path, player?) => (await call('GET', path, { token: player?.token })).body,
    join: async (name = 'A judge') => (await call('POST', '/players', { body: { name } })).body,
    publish: ({ token }, fields = {}) =>
      call('POST', '/designs', {
        token,
        body: { title: `Table ${serial}`, ...tableNumber(serial++), ...fields },
      }),
    judge: ({ token }, { id }, rating, solution = SOLUTION) =>
      call('POST', `/designs/${id}/judgments`, { token, body: { rating, solution } }),
    close: ({ token }, { id }) => call('DELETE', `/designs/${id}`, { token }),
    /** Publishes a design, and has a new player give it each of `ratings`. */
    async rated(designer, ratings, fields = {}) {
      const design = (await client.publish(designer, fields)).body;
      for (const rating of ratings) {
        expect((await client.judge(await client.join(), design, rating)).status).toBe(201);
      }
      return design;
    },
    race: async () => (await client.get('/standings')).scores.map((row) => `${row.designer} ${row.score}`),
    passes: async () => (await client.get('/standings')).passes.map((row) => `${row.week} ${row.designer}`),
  };
  return client;
}

/** The real server on a real database, with a clock that the test sets. */
export async function openTestHall({ place: given = undefined, ...options } = {}) {
  const place = given ?? (await newPlace());
  const time = { now: WEDNESDAY };
  const clock = () => time.now;
  const site = folderWith();
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const start = () =>
    startServer({ site, ...place, host: '127.0.0.1', port: 0, clock, warn, searches, ...options });
  let server = await start();
  onTestFinished(() => server.close());

  return {
    ...clientOf(() => server.url),
    ...place,
    place,
    clock,
    time,
    warnings,
    url: () => server.url,
    stop: () => server.close(),
    async restartAt(now) {
      await server.close();
      time.now = now;
      server = await start();
    },
  };
}
