import { expect, test } from 'vitest';
import { FIRST_LANDING } from '../../content/scenarios.ts';
import { placements } from '../../testing/build-orders.ts';
import { describeAdvice } from './moves.ts';

test.each([
  ['House 1,2', 'Build or plan a House at 1,2.'],
  [
    'House 1,2; House 2,2; Sawmill 3,2',
    'Build or plan a House at 1,2, and after it another House and a Sawmill.',
  ],
  [
    'House 1,2; Fishery 2,2; Fishery 3,2',
    'Build or plan a House at 1,2, and after it a Fishery and another Fishery.',
  ],
])('a hint words the order %s', (order, said) => {
  expect(describeAdvice(FIRST_LANDING, { code: 'build', order: placements(order) })).toBe(said);
});
