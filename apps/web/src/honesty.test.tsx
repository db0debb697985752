import { allEntries, takeIn } from '@parlour/play/shelf';
import { coversOf } from '@parlour/play/storage';
import { loadGame } from '@parlour/ui';
import { chooseFromMenu, openGame, press, reload, storedText } from '@parlour/ui/testing';
import { act, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { catalogue } from './catalogue.ts';
import PrintPage from './print/PrintPage.tsx';

const shift = (key) => ({ key, shiftKey: true });
const OTHER = 'Bring back the other game';

// What is pressed on each of two devices.
const APART = {
  '/weathervane': [['Enter'], ['x']],
  '/weathervane/editor': [['Enter'], ['x']],
  '/queener': [['x'], ['ArrowRight', 'x']],
  '/queener/editor': [[' '], ['ArrowRight', ' ']],
  '/gemology': [[shift('ArrowRight')], [shift('ArrowUp')]],
  '/gemology/designer': [['1'], ['2']],
  '/island/editor': [['Enter'], ['2', 'Enter']],
  '/fred': [['Enter'], ['Enter']],
  '/island': [
    ['1', 'j', 'Enter'],
    ['4', 'j', 'Enter'],
  ],
};

test.each(Object.keys(APART))('%s brings back a game that was played on another device', async (path) => {
  const page = catalogue.flatMap(({ pages }) => pages).find((each) => each.path === path);
  const { default: Page } = await page.load();
  const { game } = Page.view.saves;
  await openGame(Page, path);
  press(...APART[path][0], shift('M'));
  expect(screen.getByRole('dialog', { name: 'Menu' })).not.toHaveTextContent(OTHER);
  await reload();
  const theirs = await allEntries();
  await reload('laptop');
  await openGame(Page, path);
  press(...APART[path][1]);
  await openGame(Page, path);
  await act(() => takeIn(theirs, 'server'));

  const [{ slot }] = coversOf(game);
  const { timeline, others } = Page.view.saves.slot(slot).read();
  await chooseFromMenu(OTHER);
  const after = JSON.parse(storedText(`${game}:puzzle:${slot}`)).data;
  expect([after.timeline, after.others]).toEqual([others[0], [timeline]]);
});

test('a puzzle whose answer was printed counts as helped', async () => {
  await reload();
  history.replaceState(null, '', '/print?game=queener&size=5&difficulty=easy&count=1&seed=a');
  render(<PrintPage />);
  const code = await screen.findByRole('img', { name: /^QR code/ }, { timeout: 20_000 });
  const Page = await loadGame(catalogue.find(({ id }) => id === 'queener'));
  await openGame(Page, `/queener${new URL(code.closest('a').href).search}`);
  expect(screen.getByText(/so a win counts as helped/)).toBeVisible();
});
