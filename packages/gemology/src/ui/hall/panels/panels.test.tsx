import { render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { expect, test } from 'vitest';
import { formatBoard, parseBoard } from '../../../rules/board.ts';
import { seatBoard } from '../../../rules/seating.ts';
import { JudgePanel } from './JudgePanel.tsx';
import { PublishPanel } from './PublishPanel.tsx';
import { designWith, fakeHall, signIn, TOKEN, TWINS } from '../testing/fakeHall.ts';

const show = (panel) => render(panel, { wrapper: StrictMode });
const statusSays = (text) => waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(text));
const OPEN_HALL = {
  'GET designs?sort=new&cursor=': [200, { designs: [], next: null }],
  'GET designs/7': [200, designWith()],
  'POST players': [201, { id: '1', token: TOKEN }],
  'POST designs': [201, designWith()],
  'POST designs/7/judgments': [201, designWith()],
};

test('publishing asks a new player for a name', async () => {
  const { writes } = fakeHall(OPEN_HALL);
  show(<PublishPanel test={TWINS} />);
  await userEvent.keyboard('Ada{Enter}');
  await statusSays('Your design is open in the hall.');
  expect(screen.getByRole('status')).toHaveFocus();
  expect(writes.map(({ body }) => body)).toEqual([{ name: 'Ada' }, TWINS]);
});

test('a refused name is explained, and stays in its field', async () => {
  fakeHall({
    ...OPEN_HALL,
    'POST players': [400, { error: 'The name is empty.', code: 'blank-text', field: 'name' }],
  });
  show(<PublishPanel test={TWINS} />);
  await userEvent.keyboard('Ada{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('The name is empty.');
  expect(screen.getByRole('textbox')).toHaveValue('Ada');
});

test('without a hall the panel says so, keeps the design and can try again', async () => {
  const { routes } = fakeHall();
  show(<PublishPanel test={TWINS} />);
  expect(await screen.findByRole('alert')).toHaveTextContent('The hall is unavailable.');
  await userEvent.keyboard('Ada{Enter}');
  await statusSays('The hall is unavailable. Your design is kept for another try.');

  Object.assign(routes, OPEN_HALL);
  await userEvent.click(screen.getByRole('button', { name: 'Try again' }));
  await statusSays('Your design is open in the hall.');
});

test('a judgment made on the seated table is counted on the board as published', async () => {
  const { writes } = fakeHall(OPEN_HALL);
  show(
    <JudgePanel
      designId="7"
      board={formatBoard(seatBoard(parseBoard(TWINS.board)))}
      solution={[[6, 0, 6, 1]]}
    />,
  );
  await userEvent.click(screen.getByRole('radio', { name: '4 Clever' }));
  await userEvent.type(screen.getByRole('textbox', { name: 'Your name in the hall' }), 'Ada{Enter}');
  await statusSays('You gave it 4 of 5.');
  expect(writes.at(-1).body).toEqual({ rating: 4, solution: [[1, 0, 1, 1]] });
  expect(screen.getByRole('status')).toHaveFocus();
});

test('a designer is not asked to judge their own table', () => {
  signIn({ opened: { 'RE-ER-RE': '7' } });
  fakeHall();
  show(<JudgePanel designId="7" board={TWINS.board} solution={TWINS.solution} />);
  expect(screen.getByText(/for others to judge/)).toBeVisible();
  expect(screen.queryByRole('radio')).toBeNull();
});
