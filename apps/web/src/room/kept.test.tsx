import { writeText } from '@parlour/play/shelf';
import { closeShelf } from '@parlour/play/storage';
import { playerRecord } from '@parlour/protocol/records';
import { afterEach, expect, test } from 'vitest';
import { lastChoices } from './activity/choices.tsx';
import { keepRoom, keptRoom, keptRooms, keptSheet } from './kept.ts';
import sample from './samples/records.v1.json';

afterEach(closeShelf);

test('a kept room opens by any code that it has had, for its own player, with its packs until they close', () => {
  for (const [key, record] of Object.entries(sample)) writeText(key, JSON.stringify(record));
  expect(lastChoices.read()).toMatchObject({ game: 'gemology', levels: { gemology: 2 }, isWatching: true });
  playerRecord.write({ name: 'Bo', id: '8', token: 'b' });
  expect([keptRoom('AAAA2222'), keptRooms()]).toEqual([undefined, []]);
  playerRecord.write({ name: 'Ann', id: '7', token: 'a' });
  const room = keptRoom('7KQ2M9XD');
  expect(keptRooms()).toEqual([room]);
  expect([room.code, keptSheet('3', '4').puzzles[0].id]).toEqual(['AAAA2222', '9']);
  keepRoom({ ...room, packs: [] });
  expect(keptSheet('3', '4')).toBeUndefined();
});
