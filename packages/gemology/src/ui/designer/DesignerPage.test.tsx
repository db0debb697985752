import { cellNames, chooseFromLevels, cursorName, press, spoken } from '@parlour/ui/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { designWith, fakeHall, signIn } from '../hall/testing/fakeHall.ts';
import { cell, click, DITHER, openDesigner, shift, table, TWINS_WIN, type } from '../testing/page.tsx';
import { boards } from './boards.tsx';

const openButton = () => screen.queryByRole('button', { name: 'Open the test' });
const allowance = () => screen.getByLabelText('Allowance');

const resetting = () => waitFor(() => expect(table()).toBe('RE-ER-RE'));

async function solveTwins(...keys) {
  await openDesigner('?board=RE-ER-RE');
  press('p', ...keys, ...TWINS_WIN);
  await screen.findAllByText(/^Adviser/);
  await resetting();
}

const verdict = () => screen.getByRole('region', { name: 'Verdict' });
const kept = () => boards.kept.read().map(({ sheet }) => sheet);

function exported() {
  press('e');
  return screen.getByLabelText('Text').value;
}

test('an empty table invites, and the solver judges each layout without faults', async () => {
  await openDesigner();
  expect(verdict()).toHaveTextContent('An empty tablePick a gem');
  await openDesigner('?board=RE-ER-RE');
  await waitFor(() => expect(verdict()).toHaveTextContent('It can be clearedIt takes 1 swap.'));
  await openDesigner('?board=R.R.R');
  await waitFor(() => expect(verdict()).toHaveTextContent('It cannot be cleared'));
});

test('slots are cycled and painted by key and by pointer, with undo', async () => {
  await openDesigner();
  press('Enter', 'Enter', 'ArrowRight', { key: 'Enter', shiftKey: true }, 'ArrowRight', '5');
  expect(table()).toBe('ETR');
  click('Opal');
  fireEvent.click(cell(7, 1));
  press('ArrowDown', 'End', 'Enter', 'Delete');
  expect(table()).toBe('O-ETR');
  press('u');
  expect(table()).toBe('O-ETR....O');
});

test('each fault is told as it arises, marked on the table, and keeps the design from being solved', async () => {
  await openDesigner();
  press('p');
  expect(spoken()).toBe('It cannot be solved yet. The table is empty.');
  press('5');
  expect(spoken()).toBe('Ruby at row 8, column 1. The table has only 1 ruby, and a line takes three.');
  press('ArrowRight', '5', 'ArrowRight', '5');
  expect(spoken()).toMatch('3 rubies are already matched in a line, from row 8, column 1.');
  press('0', 'ArrowUp', '5');
  expect(spoken()).toMatch('The ruby at row 7, column 3 has nothing under it.');
  press('Home', 'f');
  expect([cursorName(), verdict().firstChild.textContent]).toEqual([
    'Row 7, column 3, ruby, fault',
    'Faults: 1',
  ]);
});

test('the table grows to 12×12, and says what falls off as it shrinks', async () => {
  await openDesigner();
  type('Rows', '12');
  type('Columns', '12');
  press('End', '1');
  expect([cellNames().length, cursorName()]).toEqual([144, 'Row 12, column 12, diamond, fault']);
  type('Columns', '8');
  expect(spoken()).toMatch('1 gem fell off');
  press('u');
  expect(table()).toBe('...........D');
});

test('only a solve offers to open the test, and editing takes the offer away', async () => {
  await openDesigner('?board=RE-ER-RE');
  press('p', 'o', 'h', shift('Right'));
  await openDesigner();
  expect([openButton(), table()]).toEqual([null, 'RE-ER-ER']);
  press('r', ...TWINS_WIN);
  await resetting();
  await screen.findByText('Adviser: there is no shorter solution.');
  expect([openButton(), table()]).toEqual([expect.anything(), 'RE-ER-RE']);
  press('e', 'p');
  expect(openButton()).toBeNull();
});

test('the allowance is the designer’s count, never the adviser’s, and can only be raised', async () => {
  await solveTwins(...DITHER);
  expect(spoken()).toMatch('Adviser: a shorter solution exists, of 1 swap.');
  expect(allowance()).toHaveValue(3);
  type('Allowance', '2');
  fireEvent.blur(allowance());
  expect(spoken()).toBe('It must be a whole number from 3, as you took, to 200. The allowance is 3 swaps.');
  expect(allowance()).toHaveValue(3);
  press('e');
  type('Allowance', '12');
  press('p', ...TWINS_WIN);
  await screen.findByText('Adviser: there is no shorter solution.');
  expect(allowance()).toHaveValue(12);
});

test('opening gives a link with no server', async () => {
  fakeHall();
  await solveTwins();
  type('Title', 'Twins & co');
  click('Open the test');
  expect((await screen.findByLabelText('Link to your table')).value).toMatch(
    /\/gemology\?check=\w+&board=RE-ER-RE&swaps=1&title=Twins\+%26\+co&design=new$/,
  );
  await screen.findByRole('alert');
});

test('a published design is closed by editing it, after a warning', async () => {
  signIn();
  const { writes } = fakeHall({
    'POST designs': [201, designWith({ title: 'Untitled' })],
    'DELETE designs/7': [204],
  });
  await solveTwins();
  press('o');
  await screen.findByText(/Your design is open in the hall/, { selector: 'dialog *' });
  expect(screen.getByLabelText('Link to your table').value).toMatch(/&design=7$/);
  expect(allowance()).toHaveAttribute('readonly');
  expect(writes[0].body).toMatchObject({ board: 'RE-ER-RE', swaps: 1, solution: [[1, 0, 1, 1]] });
  click('Close');
  press('e');
  click('Keep it open');
  expect(writes).toHaveLength(1);
  press('e');
  click('Close it and edit');
  await waitFor(() => expect(writes[1]?.route).toBe('DELETE designs/7'));
  expect(verdict()).toBeVisible();
});

test('a new design says that the published one stays open, and keeps it in the drafts', async () => {
  signIn();
  const { writes } = fakeHall({ 'POST designs': [201, designWith()] });
  await solveTwins();
  type('Title', 'Twins');
  press('o');
  await screen.findByText(/Your design is open in the hall/, { selector: 'dialog *' });
  click('Close');
  press('n');
  expect(spoken()).toMatch(/^“Twins” stays open in the hall, and is kept in My boards without its solve\./);
  expect(kept()).toMatchObject([{ name: 'Twins', swaps: 1 }]);
  press('u');
  expect(spoken()).toMatch('This is a copy: the design stays open in the hall.');
  expect([table(), writes.length]).toEqual(['RE-ER-RE', 1]);
});

test('a design is kept by name, and a draft is never lost', async () => {
  await openDesigner('?board=RE-ER-RE');
  press({ key: 'K', shiftKey: true });
  type('Name', 'Twins');
  fireEvent.submit(screen.getByLabelText('Name'));
  press('n', '7');
  type('Title', 'Sketch');
  press('n');
  await openDesigner();
  expect(table()).toBe('');
  await chooseFromLevels(/^Twins 6 gems/);
  expect([table(), screen.getByLabelText('Title').value]).toEqual(['RE-ER-RE', 'Twins']);
  await chooseFromLevels(/^Sketch 1 gem/);
  expect(table()).toBe('T');
});

test('a design is imported from untidy text and exported again, and bad text is named and kept', async () => {
  await openDesigner();
  press('i');
  type('Paste a board’s text', 'RE\nEX\nRE');
  click('Import');
  expect(await screen.findByRole('alert')).toHaveTextContent('"X" at row 2, column 2 is not a gem');
  type('Paste a board’s text', 'My twins\r\nswaps: 4\r\n\r\nr,e\r\ne,r\r\nr,e\r\n');
  click('Import');
  await resetting();
  expect(openButton()).toBeNull();
  expect(exported()).toBe('Title: My twins\nSwaps: 4\nRE\nER\nRE\n');
});

test('a link with &amp; and a sentence’s marks keeps its allowance', async () => {
  await openDesigner('?board=RE-ER-RE&amp;swaps=4).');

  expect(exported()).toBe('Swaps: 4\nRE\nER\nRE\n');
  await openDesigner('?board=.OO.-DODD.');
  expect([table(), screen.queryByRole('alert')]).toEqual(['.OO-DODD', null]);
});

test('a bad link names its fault and leaves the layout alone', async () => {
  await openDesigner('?board=RE-ER-RE');
  await openDesigner('?board=RE-E');
  expect(screen.getByRole('alert')).toHaveTextContent('Row 2 has 1 slot');
  expect(table()).toBe('RE-ER-RE');
});
