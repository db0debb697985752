import { expect, test } from 'vitest';
import { REMARKS } from '../ui/remarks.ts';
import { PAD_NAMES, PAD_SYMBOLS } from '../ui/words.ts';
import { padCodes, PADS } from './pads.ts';

test.each(['colour', 'lamp', 'path', 'note'])('each of the sixteen pads has its own %s', (field) => {
  expect(new Set(PADS.map((pad) => String(pad[field]))).size).toBe(16);
});

test('each has its own name and symbol', () => {
  expect([new Set(PAD_NAMES).size, new Set(PAD_SYMBOLS).size]).toEqual([16, 16]);
});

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
