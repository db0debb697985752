import { cellNames, cursorName, openGame, press, spoken } from '@parlour/ui/testing';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { hear, pressOn, TWO_WAYS, UNSOLVABLE } from '../testing/page.ts';
import QueenerEditorPage from './QueenerEditorPage.tsx';

const verdictIs = (words) =>
  waitFor(() => expect(screen.getByRole('region', { name: 'Verdict' })).toHaveTextContent(words));
const cellsThatAre = (word) => cellNames().flatMap((name, cell) => (name.includes(word) ? cell : []));
const shifted = (key) => ({ key, shiftKey: true });

async function open(query) {
  await openGame(QueenerEditorPage, `/queener/editor?${query}`);
  await verdictIs(/^(?!Checking)/);
}

test('Make it unique proposes a change outside the locked cells, which applies as one step', async () => {
  await open(`board=${TWO_WAYS}`);
  pressOn(shifted('O'), 0, 2, 8);
  expect(cellsThatAre('locked')).toHaveLength(12);
  await userEvent.click(await screen.findByRole('button', { name: 'Make it unique' }));
  await hear(/Changing 1 cell leaves one solution\. Row [34], column [34] to region [BC]\./);
  expect(cellsThatAre('proposed')).toHaveLength(1);
  await verdictIs('Several solutions');
  await userEvent.click(screen.getByRole('button', { name: 'Apply' }));
  await verdictIs('One solution');
  press('q');
  await hear('It has one solution already.');
  press('u');
  await verdictIs('Several solutions');
});

test('a proposal is withdrawn by Escape or by any change, and there is none for a locked board', async () => {
  await open(`board=${TWO_WAYS}`);
  for (const key of ['Escape', shifted('O')]) {
    press('q');
    await waitFor(() => expect(cellsThatAre('proposed')).toHaveLength(1));
    press(key, shifted('Q'));
    expect([cellsThatAre('proposed'), spoken()]).toEqual([[], 'No changes have been proposed.']);
  }
  pressOn(shifted('O'), 2, 8, 10);
  press('q');
  await hear('No way was found to leave one solution. Unlock some cells');
});

test('a link’s credits are shown as text, can be changed, and follow their regions into play', async () => {
  await open('board=BBAA-BBAA-CCDD-CCDD&title=<b>Hi</b>&author=Zo%C3%AB&colours=ff9999-99ff99-9999ff-ffff99');
  expect(screen.getByText('<b>Hi</b>')).toBeInTheDocument();
  press(shifted('K'));
  await userEvent.type(await screen.findByLabelText('Title'), ' & bye');
  expect(screen.getByLabelText('Region B', { selector: 'input' })).toHaveValue('#ff9999');
  fireEvent.input(screen.getByLabelText('Region A', { selector: 'input' }), { target: { value: '#eeeeee' } });
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  await act(async () => press('p'));
  expect(Object.fromEntries(new URLSearchParams(location.search))).toEqual({
    board: TWO_WAYS,
    title: '<b>Hi</b> & bye',
    author: 'Zoë',
    colours: 'ff9999-eeeeee-9999ff-ffff99',
  });
});

test.each([
  ['AABB-AABB-CCDD-CC..', 'Unfinished', 'cannot be played yet', '/queener/editor'],
  [UNSOLVABLE, 'No solution', 'cannot be played yet', '/queener/editor'],
  [TWO_WAYS, 'Several solutions', 'will have to guess', '/queener'],
])('Share warns of %s', async (board, verdict, warning, path) => {
  userEvent.setup();
  await open(`board=${board}`);
  await verdictIs(verdict);
  press('s');
  await hear(new RegExp(`${warning}.*Link copied`));
  expect(await navigator.clipboard.readText()).toMatch(new RegExp(`${path}\\?check=\\w+&board=${board}&`));
});

test('doubtful cells are named, survive a reload, and are settled by painting or confirming', async () => {
  await open(`board=${TWO_WAYS}&doubt=9,3,14`);
  expect(cursorName()).toBe('Row 1, column 4, region B, doubtful');
  expect(screen.getByText(/hard to read at 3 cells/)).toBeInTheDocument();
  press(',');
  expect(cursorName()).toBe('Row 3, column 2, region C, doubtful');
  press('t', ' ');
  await open(location.search.slice(1));
  expect(cellsThatAre('doubtful')).toEqual([14]);
  await userEvent.click(screen.getByRole('button', { name: 'Confirm all' }));
  await verdictIs('Several solutions');
  expect([cellsThatAre('doubtful'), cellsThatAre('queen'), screen.queryByText(/hard to read/)]).toEqual([
    [],
    [],
    null,
  ]);
});

test.each(['16', '-1', 'x'])('a doubt of %s is refused', async (doubt) => {
  await open(`board=${TWO_WAYS}&doubt=${doubt}`);
  expect(screen.getByRole('alert')).toHaveTextContent('numbers from 0 to 15');
});

test('the whole draft can be read out', async () => {
  await open('board=AABB-AABB-CCDD-CC..');
  press('o', shifted('W'));
  expect(spoken()).toMatch(
    /Locked cells.*Row 1, column 1\..*Row 4: columns 1 and 2, region C; columns 3 and 4, unpainted/,
  );
});
