import { expect, test } from 'vitest';
import { stuckIn } from './stuck.ts';

const at = (player, puzzle, moved, seen, isWon = false) => ({
  player,
  puzzle,
  movedAt: moved * 60_000,
  seenAt: seen * 60_000,
  isWon,
});

test('the stuck are those who are here and longest without getting further, on the puzzle that they are at', () => {
  const attempts = [
    at('busy', 0, 5, 10),
    at('idle', 0, 2, 2),
    at('moved on', 0, 0, 1),
    at('moved on', 1, 9.5, 9.5),
    at('done', 0, 0, 1),
    at('done', 1, 2, 3, true),
    at('away', 0, 1, 1),
  ];
  const stuck = stuckIn({ attempts, now: 10 * 60_000 }, (player) => player !== 'away');
  expect(stuck.map(({ player }) => player)).toEqual(['idle', 'busy']);
});
