import { press } from '@parlour/ui/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { letters } from './hall/post/letters.ts';
import { designWith, livingHall, signIn } from './hall/testing/fakeHall.ts';
import { click, findPopUp, openTable, shift, TWINS_WIN } from './testing/page.tsx';

const LINK = '?board=RE-ER-RE&swaps=1&design=7';
const subtitle = () => document.querySelector('header bdi').textContent;

async function rate(event) {
  await openTable(LINK);
  press(...TWINS_WIN);
  await findPopUp();
  await waitFor(() => expect(screen.getByRole('radio', { name: '1 Dull' })).toHaveFocus());
  fireEvent.keyDown(document.activeElement, event);
}

test.each([
  ['Next table', () => (click('Next table'), openTable())],
  ['Play again', () => click('Play again')],
  ['a reload', () => openTable(LINK)],
])('a rating chosen by its digit is not dropped by %s', async (_, leave) => {
  signIn();
  const hall = livingHall([designWith()]);
  await rate({ key: '4', code: 'Digit4' });
  expect(screen.getByRole('radio', { name: '4 Clever' })).toBeChecked();
  expect(letters.read()).toMatchObject([{ letter: { rating: 4, title: 'Twins' } }]);
  await leave();
  await waitFor(() => expect(letters.read()).toEqual([]));
  expect(hall.ratings).toEqual([['1', '7', 4]]);
});

test('an unshifted AZERTY digit rates, and a digit typed into the name does not', async () => {
  livingHall([designWith()]);
  await rate({ key: 'é', code: 'Digit2' });
  fireEvent.keyDown(screen.getByLabelText('Your name in the hall'), { key: '5', code: 'Digit5' });
  expect(screen.getByRole('radio', { name: '2 Fair' })).toBeChecked();
  expect(screen.getByText(/can be sent once you have a name/)).toBeVisible();
});

test('a design’s title comes from the hall, or else from its link, and not from an old save', async () => {
  const hall = Object.assign(livingHall([designWith({ title: 'True' })]), { isAway: true });
  await openTable('?board=RE-ER-RE&swaps=2&design=3&title=Old');
  press(shift('Right'));
  await openTable('?board=RE-ER-RE&swaps=2&design=7&title=Linked');
  expect(subtitle()).toBe('Linked');
  hall.isAway = false;
  await openTable();
  await openTable('?board=RE-ER-RE&swaps=2&design=7&title=Linked');
  await waitFor(() => expect(subtitle()).toBe('True'));
  expect(screen.getByText(/The hall allows only 1 swap\./)).toBeVisible();
});

test('a closed design’s link promises no judging, and offers none', async () => {
  livingHall();
  await openTable(LINK);
  await screen.findByText(/not open in the hall, so it cannot be judged/);
  press(...TWINS_WIN);
  await findPopUp();
  expect([screen.queryByText(/you may judge it/), screen.queryByRole('radio')]).toEqual([null, null]);
});

test.each([
  ['was copied while publishing waited', 'new'],
  ['names an earlier opening of the same gems', '3'],
])('a link that %s can be judged once the design is open', async (_, id) => {
  signIn();
  const hall = livingHall();
  await openTable(`?board=RE-ER-RE&swaps=1&design=${id}`);
  await screen.findByText(/cannot be judged/);
  hall.designs.push(designWith());
  press(...TWINS_WIN);
  fireEvent.click(await screen.findByRole('radio', { name: '4 Clever' }));
  click('Send judgment');
  await waitFor(() => expect(hall.ratings).toEqual([['1', '7', 4]]));
});
