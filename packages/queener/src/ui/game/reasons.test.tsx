import { cellNames, openGame, press, spoken } from '@parlour/ui/testing';
import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import QueenerPage from './QueenerPage.tsx';

// Garden Gate: AAABC-AABBC-DDDEC-DDDEE-DDDEE.
const open = () => openGame(QueenerPage, '/queener');
const lit = () => [...document.querySelectorAll('[data-part]')].map((cell) => Number(cell.dataset.index));

function queenOn(index) {
  for (const detail of [1, 2]) fireEvent.click(screen.getAllByRole('gridcell')[index], { detail });
}

test('each lost heart shows and says why, and Game Over still does after a reload', async () => {
  await open();
  queenOn(0);
  queenOn(3);
  expect([spoken(), lit()]).toEqual([
    'A queen on row 1, column 4 would be one too many for row 1. You have 2 hearts left.',
    [0, 1, 2, 3, 4],
  ]);
  expect(screen.queryByRole('button', { name: /^Apply/ })).toBeNull();
  queenOn(8);
  const reason = 'A queen on row 2, column 4 would rule out every cell of region C.';
  expect([spoken(), lit()]).toEqual([`${reason} You have 1 heart left.`, [4, 8, 9, 14]]);
  press('Escape');
  expect(cellNames().join()).not.toMatch(/evidence|target/);
  queenOn(24);
  const last = /A queen on row 5, column 5 would/;
  expect(spoken()).toMatch(last);
  await open();
  expect(screen.getByRole('region', { name: 'Result' })).toHaveTextContent(last);
  expect(lit()).toContain(24);
});
