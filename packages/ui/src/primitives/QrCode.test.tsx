import { render, screen } from '@testing-library/react';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { QrCode } from './QrCode.tsx';

test('the path covers exactly the dark modules, inside a quiet zone of four', () => {
  const text = 'https://parlour.example/queener?board=AABB-AABB-CCDD-CCDD';
  render(<QrCode text={text} label="Opens the board" />);
  const path = screen.getByRole('img', { name: 'Opens the board' }).querySelector('path').getAttribute('d');
  const { size, data } = encode(text, { border: 4, boostEcc: true });
  const drawn = Array.from({ length: size }, () => Array(size).fill(false));
  for (const [, x, y, length] of path.matchAll(/M(\d+) (\d+)h(\d+)/g)) drawn[y].fill(true, +x, +x + +length);
  expect(drawn).toEqual(data);
  expect(path).toMatch(/^M4 4h7/);
});
