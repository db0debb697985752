import { expect, test } from 'vitest';
import { padCodes, PADS, REMARKS } from './index.ts';

test.each(['name', 'colour', 'lamp', 'symbol', 'path', 'note'])(
  'each of the sixteen pads has its own %s',
  (field) => {
    expect(new Set(PADS.map((pad) => String(pad[field]))).size).toBe(16);
  },
);

test('the keys make a block of the same shape as the pads', () => {
  expect(padCodes('easy')).toEqual(['KeyQ', 'KeyW', 'KeyA', 'KeyS']);
  expect(padCodes('medium').join('').replaceAll('Key', '')).toBe('QWEASDZXC');
  expect(padCodes('hard').slice(3, 5)).toEqual(['Digit4', 'KeyQ']);
  expect(padCodes('hard')).toHaveLength(16);
});

test('every occasion has a choice of remarks that fit the screen', () => {
  for (const remarks of Object.values(REMARKS)) {
    expect(remarks.length).toBeGreaterThan(1);
    expect(remarks.filter((remark) => remark.length > 36)).toEqual([]);
  }
});
