import { press, spoken } from '@parlour/ui/testing';
import { act, cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import HallPage from '../hall/pages/HallPage.tsx';
import { designWith, livingHall, signIn } from '../hall/testing/fakeHall.ts';
import { click, openDesigner, TWINS_WIN, type } from '../testing/page.tsx';

const banner = () => screen.getByRole('region', { name: 'Result' });
const expectState = (title) =>
  waitFor(() => expect(within(banner()).getByRole('heading')).toHaveTextContent(title));
const link = () =>
  new URL(screen.getByLabelText('Link to your table').value).search.replace(/check=\w+&/, '');
const comeOnline = () => act(async () => void dispatchEvent(new Event('online')));

async function openTest(query = '?board=RE-ER-RE&title=Twins') {
  await openDesigner(query);
  press('p', ...TWINS_WIN);
  await act(async () => press('o'));
}

test('Escape at the name prompt sends nothing, and says so', async () => {
  const hall = livingHall();
  await openTest();
  click('Close');
  await expectState('Not sent to the hall');
  expect([hall.designs, screen.getByText('Not sent: Twins')]).toEqual([[], expect.anything()]);
});

test('a new player gives a name, and the test opens once', async () => {
  const hall = livingHall();
  await openTest();
  type('Your name in the hall', 'Ada');
  click('Publish in the hall');
  await expectState('The test is open');
  expect([hall.designs.length, link()]).toEqual([1, '?board=RE-ER-RE&swaps=1&title=Twins&design=7']);
});

test.each([
  ['a rule', { refusal: { code: 'blank-text', field: 'title' } }, 'The title is empty.'],
  [
    'the game’s own rule',
    { refusal: { code: 'not-cleared', left: 6, game: 'gemology' } },
    'does not clear the table: 6 gems left.',
  ],
  ['another’s table', { designs: [designWith({ title: 'Mine' })] }, 'already open, as “Mine” by Bo.'],
])('a refusal for %s is shown with its cause, after a reload too', async (_, state, cause) => {
  signIn();
  Object.assign(livingHall(), state);
  await openTest();
  await expectState('Refused by the hall');
  expect(link()).not.toContain('design=');
  await openDesigner();
  expect(banner()).toHaveTextContent(cause);
  expect(screen.getByLabelText('Title')).not.toHaveAttribute('readonly');
});

test.each([
  ['Try again', () => click('Try again')],
  ['a returning network', comeOnline],
])('a design waits through an outage, and %s opens it', async (_, retry) => {
  signIn();
  const hall = Object.assign(livingHall(), { isAway: true });
  await openTest();
  await expectState('Waiting to be sent');
  await screen.findByRole('button', { name: 'Try again' });
  expect(link()).toContain('design=new');
  hall.isAway = false;
  await retry();
  await expectState('The test is open');
  expect(hall.designs).toHaveLength(1);
});

test('a design closed under Yours is closing while that waits, and then closed', async () => {
  signIn();
  const hall = livingHall();
  await openTest();
  await expectState('The test is open');
  cleanup();
  history.replaceState(null, '', '/gemology/hall?sort=yours');
  render(<HallPage />);
  fireEvent.click(await screen.findByRole('button', { name: 'Close Twins' }));
  hall.isAway = true;
  click('Close the design');
  await waitFor(() => expect(spoken()).toBe('“Twins” will close when the hall answers.'));
  expect(screen.getByText('Closing “Twins”')).toBeVisible();

  await openDesigner();
  await expectState('Closing');
  hall.isAway = false;
  await comeOnline();
  await expectState('The test is closed');
  expect(hall.designs).toEqual([]);
});

test('a design closed on another device is closed here, and opens again only when asked', async () => {
  signIn();
  const hall = livingHall();
  await openTest();
  await expectState('The test is open');
  hall.designs = [];
  await openDesigner();
  await expectState('The test is closed');
  expect(hall.designs).toEqual([]);
  press('o');
  await expectState('The test is open');
});

test.each([
  ['title', '?board=RE-ER-RE&title=Other', { title: 'Other' }],
  ['allowance', '?board=RE-ER-RE&title=Twins&swaps=5', { swaps: 5 }],
  ['position', '?board=.RE-.ER-.RE&title=Twins', { board: '.RE-.ER-.RE' }],
])(
  'gems already open with another %s link to the open design, until it is replaced',
  async (_, query, terms) => {
    signIn();
    const hall = livingHall([designWith({ id: '3', designerId: '1', judgments: 2 })]);
    await openTest(query);
    await expectState('Already open on other terms');
    expect(link()).toBe('?board=RE-ER-RE&swaps=1&title=Twins&design=3');
    click('Replace it with this one');
    expect(screen.getByRole('dialog')).toHaveTextContent('its judgments (2 so far) will be lost');
    click('Close it and open this');
    await expectState('The test is open');
    expect(hall.designs).toMatchObject([{ id: '7', ...terms }]);
  },
);

test.each([
  ['was answered', {}],
  ['arrived unanswered', { losesAnswers: true }],
  ['never arrived', { isAway: true }],
])('a closing in an outage says that it waits, and arrives, when the publish %s', async (_, state) => {
  signIn();
  const hall = Object.assign(livingHall(), state);
  await openTest();
  await screen.findByText(/is open in the hall|kept for another try/, { selector: 'dialog *' });
  hall.isAway = true;
  click('Close');
  press('e');
  expect(screen.getByRole('dialog')).toHaveTextContent('its judgments will be lost');
  click('Close it and edit');
  await waitFor(() => expect(spoken()).toMatch('The closing waits'));

  await openDesigner();
  expect(screen.getByText(/The closing waits/)).toBeVisible();
  Object.assign(hall, { isAway: false, losesAnswers: false });
  await comeOnline();
  await waitFor(() => expect(screen.queryByText(/closing/i)).toBeNull());
  expect(hall.designs).toEqual([]);
});

test('editing a copy on other terms leaves the open design and its judgments alone', async () => {
  signIn();
  const hall = livingHall([designWith({ designerId: '1', judgments: 2 })]);
  await openTest('?board=RE-ER-RE&title=Other');
  await expectState('Already open on other terms');
  click('Close');
  await act(async () => press('e'));
  expect([screen.getByText('Editing: Other'), hall.designs.length]).toEqual([expect.anything(), 1]);
});

test('a closing that waits arrives by itself once the hall is back, and says so', async () => {
  signIn();
  const hall = livingHall();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  await openTest();
  await expectState('The test is open');
  hall.isAway = true;
  click('Close');
  press('e');
  click('Close it and edit');
  await screen.findAllByText(/The closing waits/);
  // The verdict is spoken too, and would come long before a real half minute was up.
  await within(screen.getByRole('region', { name: 'Verdict' })).findByText(/It can be cleared/);
  hall.isAway = false;
  await act(() => vi.advanceTimersByTimeAsync(30_000));
  await waitFor(() => expect(spoken()).toBe('Your design is closed, and nobody can judge it.'));
  expect(hall.designs).toEqual([]);
});

test('a design closed elsewhere is closed here as soon as the player comes back to the tab', async () => {
  signIn();
  const hall = livingHall();
  await openTest();
  await expectState('The test is open');
  hall.designs = [];
  await act(async () => void dispatchEvent(new Event('focus')));
  await expectState('The test is closed');
  expect(screen.getByText('Closed: Twins')).toBeVisible();
});
