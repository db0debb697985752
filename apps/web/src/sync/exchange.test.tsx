import { takeIn, versionsAt, writeText } from '@parlour/play/shelf';
import { closeShelf, openShelf, progressOf, recordResult, save } from '@parlour/play/storage';
import { formerPlayers, outbox, playerRecord, syncRecord } from '@parlour/protocol/records';
import { changeSettings, settings } from '@parlour/ui';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadRecordSources } from '../settings/sources.ts';
import { exchange } from './exchange.ts';

const sources = await loadRecordSources();
const ADA = { name: 'Ada', id: '1', token: 'ada-token' };
const WIN = { score: 3, assisted: false };

const page = (cursor, records = [], more = false) => [200, { name: 'Ada', cursor, records, more }];
const refusal = (status, fact) => [status, { error: 'No.', ...fact }];
const entry = (key, data) => ({
  key,
  versions: [{ seen: { far: 9 }, text: JSON.stringify({ version: 1, data }) }],
});
const keysOf = (bodies) =>
  bodies.map(({ cursor, records }) => [cursor, ...records.map(({ key }) => key).sort()]);

/** Gives these replies in turn, and after them none. Answers with the bodies sent. */
function serve(...replies) {
  const bodies = [];
  vi.stubGlobal('fetch', async (_, { body }) => {
    bodies.push(JSON.parse(body));
    const next = replies.shift();
    const [status, reply] = typeof next === 'function' ? next() : next;
    return Response.json(reply, { status });
  });
  return bodies;
}

beforeEach(async () => {
  await openShelf('test');
  playerRecord.write(ADA);
  syncRecord.write({ token: ADA.token, cursor: '' });
  recordResult('queener', 'level:1', WIN);
});

afterEach(async () => {
  vi.unstubAllGlobals();
  await save();
  closeShelf();
});

test.each([null, { token: 'another’s', cursor: '' }])('with the link %j, nothing is sent', async (link) => {
  syncRecord.write(link);
  const bodies = serve();
  expect([await exchange(sources), bodies]).toEqual([false, []]);
});

test('no token, setting, light, place or set-aside text is sent, and none is taken from the server', async () => {
  changeSettings({ theme: 'dark', keys: { 'shared.hint': ['private'] } });
  formerPlayers.write([{ name: 'Bo', id: '2', token: 'private' }]);
  outbox.write([{ kind: 'hall', subject: 'private', letter: {} }]);
  const staying = [
    'fred:lights',
    'fred:loans',
    'gemology:standing',
    'gemology:player',
    'queener:place',
    'aside:1:fred:lights',
    'room:dailies',
  ];
  for (const key of staying) writeText(key, '"private"');
  const guarded = ['settings', 'player', 'outbox', 'player:former', ...staying];
  const before = guarded.map(versionsAt);

  const bodies = serve(
    page(
      '1',
      guarded.map((key) => entry(key, null)),
    ),
  );
  await exchange(sources);
  expect(keysOf(bodies)).toEqual([['', 'queener:progress']]);
  expect(JSON.stringify(bodies)).not.toMatch(/private|dark|ada-token/);
  expect([guarded.map(versionsAt), settings.read().theme]).toEqual([before, 'dark']);
});

test('a change is sent until the server has it, and so is one made while it was on its way', async () => {
  serve();
  await expect(exchange(sources)).rejects.toMatchObject({ fact: { code: 'away' } });
  const playOn = () => {
    recordResult('queener', 'level:2', WIN);
    return page('1');
  };
  const bodies = serve(playOn, page('2'), page('2'));
  for (let round = 0; round < 3; round++) await exchange(sources);
  expect(keysOf(bodies)).toEqual([['', 'queener:progress'], ['1', 'queener:progress'], ['2']]);
});

test('pages are fetched to the end, and what came is not sent back', async () => {
  const theirs = entry('fred:progress', { 'level:1': { ...WIN, firstSolved: '2026-01-01', summary: '' } });
  const bodies = serve(page('1', [], true), page('2', [theirs]), page('2'));
  await exchange(sources);
  await exchange(sources);
  expect(keysOf(bodies)).toEqual([['', 'queener:progress'], ['1'], ['2']]);
  expect(progressOf('fred').read()).toHaveProperty(['level:1']);
});

test('hundreds of old games go in batches, each game once, and a large one alone', async () => {
  const games = Array.from({ length: 600 }, (_, at) => entry(`queener:puzzle:daily:${at}`, at));
  await takeIn([...games, entry('fred:options', 'x'.repeat(500_000))], 'elsewhere');
  const bodies = serve(page('1'), page('2'), page('3'));
  await exchange(sources);
  expect(bodies.map(({ records }) => records.length)).toEqual([500, 101, 1]);
  expect(bodies.flatMap(({ records }) => records)).toEqual(expect.arrayContaining(games));
});

test('a server that has lost changes is sent everything again', async () => {
  const bodies = serve(page('1'), refusal(409, { code: 'lost-cursor' }), page('new'));
  await exchange(sources);
  await exchange(sources);
  expect(keysOf(bodies)).toEqual([['', 'queener:progress'], ['1'], ['', 'queener:progress']]);
});

test('what an older Parlour passed over is fetched again by one that knows it', async () => {
  const older = sources.filter((source) => !source.recordFor('fred:options'));
  const options = entry('fred:options', { lives: 3, slow: true, speak: false, names: ['A', 'B'] });
  const bodies = serve(page('1', [options]), page('1'), page('1', [options]));
  for (const known of [older, older, sources]) await exchange(known);
  expect([bodies.map(({ cursor }) => cursor), versionsAt('fred:options')]).toEqual([
    ['', '1', ''],
    options.versions,
  ]);
});

test.each([
  [{ code: 'large-record', key: 'fred:progress' }, ['', 'queener:progress']],
  [{ code: 'player-full', gigabytes: 2 }, ['']],
])('the refusal %j holds up nothing else, and is not called synced', async (fact, next) => {
  recordResult('fred', 'level:1', WIN);
  const bodies = serve(refusal(413, fact), page('1'), page('2'));
  await expect(exchange(sources)).rejects.toMatchObject({ fact });
  expect([keysOf(bodies)[1], syncRecord.read().at]).toEqual([next, undefined]);
  await exchange(sources);
  expect(keysOf(bodies)[2]).toContain('fred:progress');
});

test('a 401 keeps the token and the link, which work again when the server does', async () => {
  serve(refusal(401, { code: 'unknown-token' }), page('1'));
  await expect(exchange(sources)).rejects.toMatchObject({ status: 401 });
  expect([await exchange(sources), playerRecord.read()]).toEqual([true, ADA]);
});
