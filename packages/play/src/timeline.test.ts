import { expect, test } from 'vitest';
import {
  addMove,
  addRound,
  amendLedger,
  holds,
  currentRound,
  keepRecentRounds,
  standingMoves,
  step,
} from './timeline.ts';

const played = (timeline, ...moves) => moves.reduce((before, move) => addMove(before, move), timeline);
const where = (timeline) => [currentRound(timeline).setup, ...standingMoves(currentRound(timeline))];
const first = played(addRound(null, 'A', { hints: 0 }), 1, 2);

test('undo and redo walk through moves and across rounds, and stop at the ends', () => {
  let timeline = played(addRound(first, 'B', {}), 3);
  const visited = [];
  for (const by of [-1, 1]) {
    for (let next = step(timeline, by); next; next = step(timeline, by))
      visited.push(where((timeline = next)).join(''));
  }
  expect(visited).toEqual(['B', 'A12', 'A1', 'A', 'A1', 'A12', 'B', 'B3']);
});

test('a new move or round leaves nothing to redo', () => {
  const undone = step(first, -1);
  expect([where(played(undone, 9)), step(played(undone, 9), 1)]).toEqual([['A', 1, 9], null]);
  expect(where(step(step(addRound(undone, 'B', {}), -1), 1))).toEqual(['B']);
});

test('undo does not touch the ledger', () => {
  expect(currentRound(step(amendLedger(first, { hints: 1 }), -1)).ledger).toEqual({ hints: 1 });
});

test('trimming drops only the oldest rounds', () => {
  const trimmed = keepRecentRounds(addRound(addRound(first, 'B', {}), 'C', {}), 1);
  expect([trimmed.rounds.map(({ setup }) => setup), where(trimmed)]).toEqual([['B', 'C'], ['C']]);
});

test('a game holds another only if none of the other’s moves would be lost', () => {
  const others = [
    first,
    played(first, 3),
    addRound(first, 'A', {}),
    played(step(first, -1), 9),
    step(played(addRound(null, 'A', {}), 1), -1),
  ];
  expect(others.map((other) => holds(other, first))).toEqual([true, true, true, false, false]);
});
