import { progressOf, resultsWith } from '@parlour/play/storage';
import { cellNames, cursorName, gameArea, press, spoken, stats, storedTexts } from '@parlour/ui/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { TABLES } from '../content/tables.ts';
import { formatBoard, parseBoard } from '../rules/board.ts';
import { daily } from '../library.ts';
import { trimBoard } from '../rules/seating.ts';
import { fakeHall } from './hall/testing/fakeHall.ts';
import { cell, click, DITHER, findPopUp, openTable, shift, table, TWINS_WIN } from './testing/page.tsx';

const swaps = () => stats()[0];
const ragged = (board) => formatBoard(trimBoard(parseBoard(board))).replace(/\.+(?=-|$)/g, '');

test('opens on the first table, seated at the foot of an 8×8 one, and stores nothing yet', async () => {
  await openTable();
  expect(gameArea()).toHaveFocus();
  expect([cursorName(), cellNames().length, table()]).toEqual(['Row 8, column 1, ruby', 64, 'RE-ER-RE']);
  expect(storedTexts()).toEqual({});
});

test('selects, unselects, moves the selection to a far gem, and swaps with a neighbour', async () => {
  await openTable('?board=RE-ER-RE&swaps=5');
  press('Enter');
  expect(cursorName()).toBe('Row 8, column 1, ruby, selected');
  press(' ');
  expect([cursorName(), spoken()]).toEqual(['Row 8, column 1, ruby', 'Unselected.']);
  fireEvent.click(cell(7, 2));
  fireEvent.click(cell(8, 1));
  expect(spoken()).toBe('Ruby at row 8, column 1 selected instead: only neighbours swap.');
  press('ArrowRight', 'Enter');
  expect([table(), swaps()]).toEqual(['RE-ER-ER', 'Swaps: 1 of 5']);
  expect(spoken()).toBe('Swapped ruby and emerald: no match; 6 gems left, with 4 swaps to go.');
  expect(cellNames().join()).not.toContain('selected');
});

test.each([
  ['Left', 'That is off the table.'],
  ['Up', 'A gem cannot swap with an empty slot.'],
  ['Right', 'Both gems are ruby, so swapping changes nothing.'],
])('a swap %s is refused at no cost', async (way, reason) => {
  await openTable('?board=RREERE&swaps=2');
  press(shift(way));
  expect([spoken(), swaps(), cursorName()]).toEqual([reason, 'Swaps: 0 of 2', 'Row 8, column 1, ruby']);
});

test('a win on the last swap shows its pop-up after the cascade, and then the table resets', async () => {
  await openTable('?board=.OO.-DODD&swaps=1');
  press(shift('Right'));
  expect(spoken()).toBe(
    'Swapped diamond and opal: matched 3 diamonds, then 3 opals; 0 gems left. Table cleared in 1 swap.',
  );
  expect([table(), screen.queryByRole('dialog')]).toEqual(['', null]);
  expect(await findPopUp()).toHaveAccessibleDescription(/in 1 swap, with none to spare/);
  click('Close');
  expect([table(), swaps()]).toEqual(['.OO-DODD', 'Swaps: 0 of 1']);
  await waitFor(() => expect(gameArea()).toHaveFocus());
});

test('undo works during a cascade and in the pop-up, and a reload there opens on a playable table', async () => {
  await openTable();
  press(...TWINS_WIN, 'u');
  expect([table(), document.querySelector('.matched')]).toEqual(['RE-ER-RE', null]);
  press('y');
  fireEvent.keyDown(await findPopUp(), { key: 'u' });
  expect([table(), screen.queryByRole('dialog')]).toEqual(['RE-ER-RE', null]);
  press('y');
  await openTable();
  expect([table(), swaps(), screen.queryByRole('dialog')]).toEqual(['RE-ER-RE', 'Swaps: 0 of 3', null]);
});

test('undo after the pop-up has closed gives the position before the last swap', async () => {
  await openTable();
  press(...DITHER, ...TWINS_WIN);
  await findPopUp();
  click('Close');
  press('u');
  expect([table(), swaps(), screen.queryByRole('dialog')]).toEqual(['RE-ER-RE', 'Swaps: 2 of 3', null]);
  expect(spoken()).toBe('Undone: the swap at row 7, column 1. 6 gems and 1 swap left.');
});

test('a hall design’s pop-up starts on the rating, and Next leads back to the hall', async () => {
  fakeHall();
  await openTable('?board=RE-ER-RE&swaps=3&design=7');
  press(...TWINS_WIN);
  await findPopUp();
  const rating = await screen.findByRole('radio', { name: '1 Dull' });
  await waitFor(() => expect(rating).toHaveFocus());
  fireEvent.keyDown(rating, { key: 'u' });
  expect(table()).toBe('RE-ER-RE');
  press('y');
  await findPopUp();
  click('Next table');
  await waitFor(() => expect(location.pathname).toBe('/gemology/hall'));
});

test('a named table is recorded, a shorter win is a new best, and Next goes on', async () => {
  await openTable();
  press(...DITHER, ...TWINS_WIN, 'r');
  expect(progressOf('gemology').read()['level:first-facet']).toMatchObject({ score: 3, perfect: false });
  press(shift('Left'));
  expect(spoken()).toMatch(/A new best!$/);
  expect(await findPopUp()).toHaveTextContent('Flawless');
  click('Next table');
  await waitFor(() => expect(table()).toBe(ragged(TABLES[1].board)));
});

test('spent swaps end the game until one is undone', async () => {
  await openTable('?board=RE-ER-RE&swaps=1');
  press(shift('Right'));
  expect(screen.getByRole('heading', { name: 'Out of swaps' })).toBeVisible();
  expect(screen.getByRole('button', { name: 'Try again' })).toHaveAttribute('aria-keyshortcuts', 'r');
  press(shift('Left'));
  expect([spoken(), table()]).toEqual(['There are no swaps left.', 'RE-ER-ER']);
  press('u');
  expect(screen.queryByRole('heading', { name: 'Out of swaps' })).toBeNull();
});

test('a kind down to one or two is told at once, and marked', async () => {
  await openTable('?board=RRERERE&swaps=5');
  press('ArrowRight', 'ArrowRight', shift('Right'));
  expect(spoken()).toMatch(/matched 3 rubies; 4 gems left\. Only 1 ruby left: too few for a line\.$/);
  expect(cell(8, 6)).toHaveAccessibleName('Row 8, column 6, ruby, stranded');
});

test.each([
  ['a', 'Row 8: ruby, 2 empty, emerald, ruby.'],
  ['c', 'Column 1, up from row 8: ruby, emerald, ruby.'],
  ['b', 'Emerald above, the edge below, the edge to the left, empty to the right.'],
  ['k', '3 emeralds and 3 rubies. 6 gems and 4 swaps left.'],
  ['t', 'Row 6: ruby. Row 7: emerald, 3 empty, emerald. Row 8: ruby, 2 empty, emerald, ruby.'],
])('the key %s reads the table', async (key, answer) => {
  await openTable('?board=R....-E...E-R..ER&swaps=4');
  press(key);
  expect(spoken()).toBe(answer);
});

test('a link without swaps allows one a gem, may be untidy, and keeps its progress apart', async () => {
  const link = `?${new URLSearchParams({ board: 'r e\r\ne r\r\nr e', title: '<b>Mine</b>' })}`;
  await openTable(link);
  press(shift('Right'));
  await openTable();
  expect(swaps()).toBe('Swaps: 0 of 3');
  await openTable(link);
  expect([table(), swaps()]).toEqual(['RE-ER-ER', 'Swaps: 1 of 6']);
  expect(screen.getByText('<b>Mine</b>')).toBeVisible();
});

test.each([
  ['board=RE-EX-RE', '"X" at row 2, column 2 is not a gem'],
  ['board=RE-E', 'Row 2 has 1 slot'],
  ['board=RE-.R-RE', 'has nothing under it'],
  ['board=RRR', 'already matched'],
  ['board=', 'empty'],
  ['board=RE-ER-RE&swaps=0', 'from 1 to 200'],
  ['board=RE-ER-RE&swaps=few', 'from 1 to 200'],
  ['board=RE-ER-R', 'cut short'],
  ['board=RE-ER-RE&swaps=', 'cut short'],
  ['board=RE-ER-RE&Swaps=1', 'not “Swaps”'],
  ['daily=2999-01-01', 'not out yet'],
])('the link %s names its fault and leaves saves alone', async (query, cause) => {
  await openTable(`?${query}`);
  expect(screen.getByRole('alert')).toHaveTextContent(cause);
  expect([table(), storedTexts()]).toEqual(['RE-ER-RE', {}]);
});

test.each(['&amp;swaps=4', '&swaps=4.', '&amp;amp;swaps=4),', '&swaps=4!'])(
  'a link that ends %s allows 4',
  async (end) => {
    await openTable(`?board=.OO.-DODD${end}`);
    expect([table(), swaps()]).toEqual(['.OO-DODD', 'Swaps: 0 of 4']);
  },
);

test.each([
  ['\u2069\u202eabc', 'abc'],
  ['\u2800', 'A shared table'],
  ['שלום', '\u2068שלום\u2069'],
])('the title %j is shown as %j', async (title, shown) => {
  await openTable(`?${new URLSearchParams({ board: 'RE-ER-RE', title })}`);
  expect(document.querySelector('header bdi').textContent).toBe(shown);
});

test('the daily is the day’s table, and its win is filed under the day', async () => {
  const { board, solution } = daily('2024-01-01');
  const top = 9 - parseBoard(board).length;
  await openTable('?daily=2024-01-01');
  expect(table()).toBe(ragged(board));
  for (const [row, column, otherRow, otherColumn] of solution) {
    fireEvent.click(cell(top + row, column + 1));
    fireEvent.click(cell(top + otherRow, otherColumn + 1));
  }
  expect(await findPopUp()).toHaveTextContent('Copy result');
  const filed = [resultsWith('gemology', 'daily:2024-01-01'), progressOf('gemology')];
  expect(filed.map((results) => Object.keys(results.read()))).toEqual([['daily:2024-01-01'], []]);
});
