import { exportBackup } from '@parlour/play/backup';
import { forgetUnsavedText } from '@parlour/play/storage';
import { afterEach, expect, test, vi } from 'vitest';
import { outbox, playerRecord, postedDailies, upgradeRecords } from './records.ts';
import hallOutbox from './samples/hall-outbox.v2.json';
import hallRecords from './samples/hall-records.v1.json';
import records from './samples/records.v1.json';
import roomOutbox from './samples/room-outbox.v1.json';

const TOKEN = 'ab12'.repeat(12);
const OLD = { ...hallRecords, 'parlour:room:outbox': roomOutbox };

function store(sample) {
  for (const [key, stored] of Object.entries(sample)) localStorage.setItem(key, JSON.stringify(stored));
}
const stored = (key) => JSON.parse(localStorage.getItem(`parlour:${key}`));

afterEach(() => {
  vi.unstubAllGlobals();
  forgetUnsavedText();
});

test('the first release’s player, standing and both outboxes move whole', () => {
  store(OLD);
  upgradeRecords();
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

test('the hall’s version 2 outbox keeps its order, owners and troubles', () => {
  store({ 'parlour:gemology:outbox': hallOutbox });
  upgradeRecords();
  expect(outbox.read()).toEqual(hallOutbox.data.map((parcel) => ({ kind: 'hall', ...parcel })));
});

test('old copies stay while the new cannot be stored, and moving again doubles nothing', () => {
  store(OLD);
  const real = localStorage;
  vi.stubGlobal('localStorage', {
    length: 0,
    getItem: (key) => real.getItem(key),
    removeItem: (key) => real.removeItem(key),
    setItem() {
      throw new DOMException('Full', 'QuotaExceededError');
    },
  });
  upgradeRecords();
  expect(playerRecord.read().token).toBe(TOKEN);
  vi.unstubAllGlobals();
  for (const [key, old] of Object.entries(OLD)) expect(JSON.parse(localStorage.getItem(key))).toEqual(old);

  outbox.update((parcels) => [...parcels]);
  forgetUnsavedText();
  upgradeRecords();
  expect([stored('outbox').data.length, stored('player').data.token, stored('gemology:player')]).toEqual([
    4,
    TOKEN,
    null,
  ]);
});

test('another player’s old token is neither used nor removed', () => {
  store(OLD);
  playerRecord.write({ name: 'Bo', id: '2', token: 'other' });
  upgradeRecords();
  expect([playerRecord.read().name, stored('gemology:player').data.token]).toEqual(['Bo', TOKEN]);
});

test('the present formats open, and stay out of an export', () => {
  store(records);
  const sources = [playerRecord, outbox, postedDailies];
  expect(sources.map((record) => record.read())).toEqual(Object.values(records).map(({ data }) => data));
  expect(JSON.parse(exportBackup(sources)).records).toEqual({});
});
