import { entry } from '@parlour/gemology/entry';
import { loadGame } from '@parlour/ui';
import { expect, test } from 'vitest';
import { firstProof } from './deliver.ts';

const { view } = await loadGame(entry);

const round = (moves, help) => ({
  setup: { board: 'RE-ER-RE', swaps: 2 },
  moves,
  played: moves.length,
  ledger: { hinted: false, lifted: false, ...help },
});

const SWAP = [6, 0, 6, 1];
const LIFTS = [5, 6, 7].flatMap((row) => [{ lift: [row, 0] }, { lift: [row, 1] }]);

test('the first win is the one that counts', () => {
  expect(firstProof(view, [round([]), round([SWAP]), round([SWAP], { hinted: true })])).toEqual({
    solution: [[1, 0, 1, 1]],
    score: 1,
    assisted: false,
  });
});

test('a table cleared with a lift does not count, and marks the next win as helped', () => {
  const lifted = round(LIFTS, { hinted: true, lifted: true });
  expect(firstProof(view, [lifted])).toBeUndefined();
  expect(firstProof(view, [lifted, round([SWAP])])).toMatchObject({ score: 1, assisted: true });
});
