import { act, cleanup, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { wayBack } from '../place.ts';
import { letters } from '../post/letters.ts';
import { designWith, fakeHall, livingHall, signIn, TWINS } from '../testing/fakeHall.ts';
import { spanOf } from '../words.ts';
import HallPage from './HallPage.tsx';
import StandingsPage from './StandingsPage.tsx';

const NEWEST = 'GET designs?sort=new&cursor=';

beforeEach(() => sessionStorage.clear());

test('more designs join the list without repeats, and focus moves to the first of them', async () => {
  const [a, b, c] = ['A', '<b>B</b>', 'C'].map((title, id) => designWith({ id: `${id}`, title }));
  fakeHall({
    [NEWEST]: [200, { designs: [a], next: '5' }],
    [`${NEWEST}5`]: [200, { designs: [b, a, c], next: null }],
  });
  render(<HallPage />);
  await userEvent.click(await screen.findByRole('button', { name: 'Show more' }));

  const link = await screen.findByRole('link', { name: '<b>B</b>' });
  expect(link).toHaveFocus();
  expect(link).toHaveAttribute('href', '/gemology?board=RE-ER-RE&swaps=1&design=1&title=%3Cb%3EB%3C%2Fb%3E');
  expect(screen.getAllByRole('listitem')).toHaveLength(3);
  expect(screen.queryByRole('button', { name: 'Show more' })).toBeNull();
});

test('an unavailable hall says so, and opens when it is back', async () => {
  const { routes } = fakeHall();
  render(<HallPage />);
  await screen.findByRole('heading', { name: 'The hall is unavailable' });
  routes[NEWEST] = [200, { designs: [], next: null }];
  await userEvent.click(screen.getByRole('button', { name: 'Try again' }));
  await screen.findByRole('heading', { name: 'No table is open yet' });
  expect(screen.getByRole('heading', { level: 1 })).toHaveFocus();
});

test.each([
  ['Try again', () => userEvent.click(screen.getByRole('button', { name: 'Try again' }))],
  ['Send now', () => userEvent.click(screen.getByRole('button', { name: 'Send now' }))],
  ['a returning network', () => act(async () => void dispatchEvent(new Event('online')))],
])('%s delivers what waits, named by title, and then shows the hall as it now is', async (_, send) => {
  signIn();
  const hall = Object.assign(livingHall([designWith()]), { isAway: true });
  letters.queue({ type: 'judge', designId: '7', rating: 5, ...TWINS });
  render(<HallPage />);
  await screen.findByRole('heading', { name: 'The hall is unavailable' });
  expect(screen.getByText('Giving “Twins” a rating of 5')).toBeVisible();
  hall.isAway = false;
  await send();
  await screen.findByText('3 points from 1 judge');
  expect(screen.queryByRole('heading', { name: 'Waiting to be sent' })).toBeNull();
});

test('coming back keeps the sort, the pages shown and the design that was visited', async () => {
  const [a, b] = ['A', 'B'].map((title) => designWith({ id: title, title }));
  fakeHall({
    'GET designs?sort=best&cursor=': [200, { designs: [a], next: '5' }],
    'GET designs?sort=best&cursor=5': [200, { designs: [b], next: null }],
  });
  history.replaceState(null, '', '/gemology/hall?sort=best');
  render(<HallPage />);
  await userEvent.click(await screen.findByRole('button', { name: 'Show more' }));
  const link = await screen.findByRole('link', { name: 'B' });
  act(() => {
    link.click();
    cleanup();
  });
  expect(wayBack()).toBe('/gemology/hall?sort=best');
  history.replaceState(null, '', wayBack());
  render(<HallPage />);
  await waitFor(() => expect(screen.getByRole('link', { name: 'B' })).toHaveFocus());
});

test('no name or title reorders the words round it', async () => {
  signIn();
  fakeHall({
    [NEWEST]: [200, { designs: [designWith({ title: 'a\u2069\u202eb', designer: 'שרה' })], next: null }],
  });
  letters.queue({ type: 'close', designId: '3', title: 'שלום\u2069\u202e' });
  render(<HallPage />);
  expect((await screen.findByText('ab')).tagName).toBe('BDI');
  expect(screen.getByText('שרה').tagName).toBe('BDI');
  expect(screen.getByText('Closing “\u2068שלום\u2069”')).toBeVisible();
});

test('the standings say when the hall’s clock is behind', async () => {
  fakeHall({
    'GET standings': [
      200,
      { week: '2029-12-31', endsAt: '2030-01-07T00:00:00.000Z', scores: [], passes: [], clockBehind: true },
    ],
  });
  render(<StandingsPage />);
  expect(await screen.findByRole('alert')).toHaveTextContent('behind its last settled week');
});

test('the standings say what each designer lacks, and who has passed', async () => {
  const runner = (designerId, score, judgments, qualified, passing) =>
    designWith({ designerId, designId: designerId, score, judgments, qualified, passing });
  const scores = [
    runner('1', 7, 3, true, true),
    runner('2', 6, 2, false, false),
    runner('3', -1, 3, false, false),
  ];
  const passes = [
    designWith({ designer: 'Cy', week: '2026-03-02', place: 1, designId: '7', score: 9, title: null }),
  ];
  fakeHall({
    'GET standings': [200, { week: '2026-03-09', endsAt: '2026-03-16T00:00:00.000Z', scores, passes }],
  });
  render(<StandingsPage />);

  const rows = within(await screen.findByRole('region', { name: 'This week’s race' })).getAllByRole(
    'listitem',
  );
  expect(rows[0]).toHaveTextContent(/7 points from 3 judges.*On course to pass/);
  expect(rows[1]).toHaveTextContent('Needs 1 more judge');
  expect(rows[2]).toHaveTextContent(/−1 point from 3 judges.*Needs a positive score/);
  expect(screen.getByRole('region', { name: 'Past passes' })).toHaveTextContent(
    /Week of 2 March 2026.*Cy 9 points for a design since removed/,
  );
});

test.each([
  [0, '1 minute'],
  [60, '1 hour'],
  [181, '3 hours and 1 minute'],
  [53 * 60 + 9, '2 days and 5 hours'],
])('%i minutes are “%s”', (minutes, words) => {
  expect(spanOf(minutes * 60_000)).toBe(words);
});
