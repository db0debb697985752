import { exportBackup } from '@parlour/play/backup';
import { takeIn, versionsAt } from '@parlour/play/shelf';
import { closeShelf, openShelf, save } from '@parlour/play/storage';
import { afterEach, expect, test, vi } from 'vitest';
import { formerPlayers, outbox, playerRecord, postedDailies, syncRecord } from './records.ts';
import hallOutbox from './samples/hall-outbox.v2.json';
import hallRecords from './samples/hall-records.v1.json';
import linked from './samples/linked.v1.json';
import records from './samples/records.v1.json';
import roomOutbox from './samples/room-outbox.v1.json';

const TOKEN = 'ab12'.repeat(12);
const OLD = { ...hallRecords, 'parlour:room:outbox': roomOutbox };

/** Opens a page in a browser where the release left these. */
function store(sample) {
  for (const [key, stored] of Object.entries(sample)) localStorage.setItem(key, JSON.stringify(stored));
  return openShelf('test');
}
const stored = (key) => JSON.parse(versionsAt(key).at(-1)?.text ?? null);

afterEach(async () => {
  vi.restoreAllMocks();
  await save();
  closeShelf();
});

test('what two tabs put in the outbox, or noted as posted, at the same moment is all kept', async () => {
  await openShelf('test');
  const [mine, theirs] = ['1', '2'].map((subject) => ({ kind: 'race', subject, letter: {} }));
  outbox.write([mine]);
  postedDailies.write(['a']);
  const entries = Object.entries({ outbox: [theirs], 'room:dailies': ['b'] }).map(([key, data]) => ({
    key,
    versions: [{ seen: versionsAt(key)[0].seen, text: JSON.stringify({ version: 1, data }) }],
  }));
  await takeIn(entries, 'elsewhere');
  expect(outbox.read()).toEqual([theirs, mine]);
  expect(postedDailies.read()).toEqual(['a', 'b']);
});

test('the first release’s player, standing and both outboxes move whole', async () => {
  await store(OLD);
  expect(stored('player').data).toEqual({ name: 'Ada', id: '1', token: TOKEN });
  expect(stored('gemology:standing')).toEqual({
    version: 1,
    data: { token: TOKEN, passed: '2026-03-02', opened: { 'DE-ED-DE': '3' }, ratings: { 5: 4 } },
  });
  const { player, ...finish } = roomOutbox.data.finishes[0];
  const [race, ...hall] = outbox.read();
  expect(race).toEqual({ kind: 'race', subject: '12', letter: finish, owner: { id: player } });
  expect(hall.map(({ letter }) => letter)).toEqual(
    OLD['parlour:gemology:outbox'].data.map(({ letter }) => letter),
  );
  expect(hall[2]).toMatchObject({
    kind: 'hall',
    isRefused: true,
    trouble: { words: 'That design is not in the hall.' },
  });
  expect(postedDailies.read()).toEqual(['2026-12-25 queener 7']);
  expect(['gemology:player', 'gemology:outbox', 'room:outbox'].map(stored)).toEqual([null, null, null]);
});

test('the hall’s version 2 outbox keeps its order, owners and troubles', async () => {
  await store({ 'parlour:gemology:outbox': hallOutbox });
  expect(outbox.read()).toEqual(hallOutbox.data.map((parcel) => ({ kind: 'hall', ...parcel })));
});

test('old copies stay while the new cannot be stored, and moving again doubles nothing', async () => {
  const { transaction } = IDBDatabase.prototype;
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (stores, mode) {
    if (mode === 'readwrite') throw new DOMException('Full', 'QuotaExceededError');
    return transaction.call(this, stores, mode);
  });
  await store(OLD);
  await save();
  expect(playerRecord.read().token).toBe(TOKEN);
  vi.restoreAllMocks();
  for (const [key, old] of Object.entries(OLD)) expect(JSON.parse(localStorage.getItem(key))).toEqual(old);

  await openShelf('test');
  expect([stored('outbox').data.length, stored('player').data.token, stored('gemology:player')]).toEqual([
    4,
    TOKEN,
    null,
  ]);
});

test('another player’s old token is neither used nor removed', async () => {
  await store({ ...OLD, 'parlour:player': { version: 1, data: { name: 'Bo', id: '2', token: 'other' } } });
  expect([playerRecord.read().name, stored('gemology:player').data.token]).toEqual(['Bo', TOKEN]);
});

test('the present formats open, and stay out of an export', async () => {
  await store({ ...records, ...linked });
  const sources = [playerRecord, outbox, postedDailies, formerPlayers, syncRecord];
  expect(sources.map((record) => record.read())).toEqual(
    Object.values({ ...records, ...linked }).map(({ data }) => data),
  );
  expect(JSON.parse(await (await exportBackup(sources)).text()).records).toEqual({});
});
