import { coversOf, progressOf } from '@parlour/play/storage';
import { chooseFromLevels, cursorName, press, spoken, stats } from '@parlour/ui/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { readStanding } from './hall/player/standing.ts';
import { designWith, fakeHall, signIn } from './hall/testing/fakeHall.ts';
import {
  cell,
  click,
  DITHER,
  findPopUp,
  openDesigner,
  openTable,
  shift,
  table,
  TWINS_WIN,
} from './testing/page.tsx';

const HALL_DESIGN = '?board=RE-ER-RE&swaps=3&design=7';

async function askHint() {
  press('h');
  await waitFor(() => expect(spoken()).toMatch(/Swap the|cannot be cleared/));
  return spoken();
}

function winByClicks() {
  fireEvent.click(cell(7, 1));
  fireEvent.click(cell(7, 2));
  return findPopUp();
}

test('a hint names the swap, marks both gems and takes the cursor there', async () => {
  await openTable();
  await askHint();
  expect(screen.getByText(/^Swap the hinted/)).toHaveTextContent(
    'Swap the hinted emerald with the ruby to the right. It matches 3 emeralds and 3 rubies, and clears the table.',
  );
  expect(screen.getByText(/^Swap the emerald at row 7, column 1 with the ruby/)).toHaveAttribute(
    'aria-hidden',
    'true',
  );
  expect(cursorName()).toBe('Row 7, column 1, emerald, hinted');
  expect(cell(7, 2)).toHaveAccessibleName(/hinted$/);
  press(shift('Right'));
  expect(progressOf('gemology').read()['level:first-facet']).toMatchObject({
    assisted: true,
    perfect: false,
  });
});

test('a hint says how far back to undo, or that there is no way', async () => {
  await openTable('?board=RE-ER-RE&swaps=2');
  press(...DITHER);
  expect(await askHint()).toBe('The table cannot be cleared from here. Undo 1 move.');
  await openTable('?board=RE-RE');
  expect(await askHint()).toBe('This table cannot be cleared in the swaps allowed.');
});

test('an unaided win on a hall design is judged with swaps counted on the board as given', async () => {
  signIn();
  const { writes } = fakeHall({
    'GET designs/7': [200, designWith()],
    'POST designs/7/judgments': [201, designWith()],
  });
  await openTable(HALL_DESIGN);
  press(...TWINS_WIN);
  await findPopUp();
  fireEvent.click(await screen.findByRole('radio', { name: /^4/ }));
  click('Send judgment');
  await waitFor(() => expect(readStanding().ratings).toEqual({ 7: 4 }));
  expect(writes.map(({ body }) => body)).toEqual([{ rating: 4, solution: [[1, 0, 1, 1]] }]);
});

test.each([
  ['undo', [shift('Down'), 'u']],
  ['Reset', [shift('Down'), 'r']],
  ['undo to before an earlier Reset', ['u', 'u']],
])('a hint is not shed by %s and a reload', async (_, keys) => {
  fakeHall();
  await openTable(HALL_DESIGN);
  press(shift('Right'), 'r');
  await askHint();
  press(...keys);
  await openTable(HALL_DESIGN);
  expect(await winByClicks()).toHaveTextContent('With a hint, this game does not count');
  expect(screen.queryByRole('button', { name: 'Send judgment' })).toBeNull();
});

test.each([
  ['choosing the level again', () => chooseFromLevels(/First Facet/)],
  ['another level and back', () => chooseFromLevels(/Landslip/).then(() => chooseFromLevels(/First Facet/))],
  ['Reset and undo', () => press(shift('Down'), 'r', 'u', 'u')],
  ['a link to the level', () => openTable('?board=re-er-re&swaps=3')],
  ['a link with another allowance', () => openTable('?board=RE-ER-RE&swaps=9')],
  ['a link with another margin', () => openTable('?board=RE.-ER.-RE.&swaps=1')],
])('a hint is not shed by %s', async (_, door) => {
  await openTable();
  await askHint();
  await door();
  expect(await winByClicks()).toHaveTextContent('With a hint');
  expect(Object.values(progressOf('gemology').read())).toMatchObject([{ assisted: true, perfect: false }]);
});

test('a table won with a hint stays helped when it is won again without one', async () => {
  await openTable();
  await askHint();
  await winByClicks();
  click('Play again');
  await openTable();
  const popUp = await winByClicks();
  expect(popUp).toHaveTextContent(/Your earlier result stands: .*with help/);
  expect(popUp).not.toHaveTextContent('Flawless');
});

test('a table solved in the designer counts as helped in the game, which says so', async () => {
  await openDesigner('?board=RE-ER-RE');
  click('Solve as designer');
  press(...TWINS_WIN);
  await screen.findByText(/^Adviser/, { selector: 'div' });
  await openTable();
  expect(screen.getByText(/so a win counts as helped/)).toBeVisible();
  expect(coversOf('gemology')).toEqual([]);
  expect(await winByClicks()).toHaveTextContent('With a hint or an earlier solve');
  expect(progressOf('gemology').read()['level:first-facet']).toMatchObject({
    assisted: true,
    perfect: false,
  });
});

test('Show why plays out the trap and the set-up, and leaves the game as it was', async () => {
  await openTable('?board=.QSQ.-SSQSS&swaps=5');
  press('e');
  expect(spoken()).toMatch('There is no hint on show.');
  await askHint();
  click('Show why');
  expect([spoken(), table()]).toEqual([expect.stringMatching(/^1 of 3\. Suppose you swap/), '.QSQ-SQSSS']);
  press('e');
  expect([spoken(), table()]).toEqual([expect.stringMatching('But it leaves 2 sapphires'), '.Q-SQSQ']);
  expect(cell(8, 3)).toHaveAccessibleName('Row 8, column 3, sapphire, stranded, supposed');
  press(shift('Right'));
  expect([spoken(), table(), stats()[0]]).toEqual([
    'This is the real table again.',
    '.QSQ-SSQSS',
    'Swaps: 0 of 5',
  ]);
  while (!screen.queryByRole('button', { name: 'Back to the game' })) press('e');
  click('Back to the game');
  expect(table()).toBe('.QSQ-SSQSS');
});

test('lifts are offered only to those who have passed the Test', async () => {
  await openTable();
  press('x', 'Enter');
  expect([screen.queryByText(/Lift a gem/), table()]).toEqual([null, 'RE-ER-RE']);
});

test('a lift takes one gem at no swap, three times a day, and undo refunds neither it nor the game', async () => {
  signIn({ passed: '2024-01-01' });
  await openTable();
  fakeHall();
  click('Lift a gem (3 left today)');
  press('Enter');
  expect([table(), stats()[0]]).toEqual(['.E-RR-EE', 'Swaps: 0 of 3']);
  press('u', 'Enter', 'x', 'r', 'x', 'Enter', 'u', 'x');
  expect([spoken(), table()]).toEqual(['There are no lifts left today.', 'RE-ER-RE']);
  expect(await winByClicks()).toHaveTextContent('With a lift, this game does not count');
  expect(progressOf('gemology').read()).toEqual({});
});
