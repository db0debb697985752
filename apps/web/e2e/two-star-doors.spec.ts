import { parseBoard } from '../../../packages/queener/src/rules/board.ts';
import { LEVELS } from '../../../packages/queener/src/content/levels.ts';
import { generate } from '../../../packages/queener/src/rules/generator/generate.ts';
import { queenCells } from '../../../packages/queener/src/rules/geometry.ts';
import { starDailyRequest } from '../../../packages/queener/src/rules/offered.ts';
import { solve } from '../../../packages/queener/src/rules/solver/solve.ts';
import { expect, gameArea, liveRegion, openGame, PHONE, press, test } from './fixtures.ts';
import { button, makeRoom, test as roomTest } from './players.ts';
import { forgetEverything } from './stored.ts';

const TEXT = '2*AAABBBCC-AAABBCCC-AAABBDDC-EEEBEDDD-FEEEEGGD-FEEEGGGG-FEEEHHGG-FFHHHHHH';
const cells = (page, name) => page.getByRole('gridcell', { name });

const paste = (page, { text, picture }) =>
  page.evaluate(
    ([words, bytes]) => {
      const clipboardData = new DataTransfer();
      if (words) clipboardData.setData('text/plain', words);
      if (bytes)
        clipboardData.items.add(new File([new Uint8Array(bytes)], 'board.png', { type: 'image/png' }));
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    },
    [text, picture && [...picture]],
  );

test('the two-star daily has a result and a streak of its own', async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 0, 4, 12) });
  await page.goto('/');
  await page.getByRole('link', { name: 'Daily Queener, 2 stars' }).click();
  await expect(gameArea(page)).toBeFocused();
  const { board, solution } = generate(starDailyRequest('2027-01-04', 2));
  for (const cell of queenCells(board, solution)) await page.locator(`#cell-${cell}`).dblclick();
  await expect(page.getByRole('button', { name: 'Copy result' })).toBeVisible();
  await page.goto('/');
  await expect(page.getByRole('listitem').filter({ hasText: '2 stars' })).toContainText(
    /Solved: .* 1-day streak/,
  );
  await expect(page.getByText('Waiting for you')).toHaveCount(4);
});

test('rows that do not give their stars are read by their one answer, which can be overruled', async ({
  page,
}) => {
  await openGame(page, '/queener/editor');
  await paste(page, { text: TEXT.slice(2).replaceAll('-', '\n') });
  await expect(page.getByRole('alert')).toContainText('Read as 2 stars');
  await expect(page.getByText('One solution').first()).toBeVisible();
  await page.getByRole('button', { name: 'Use one star' }).click();
  await expect(page.getByText('Several solutions').first()).toBeVisible();
  await gameArea(page).focus();
  await press(page, '*');
  await expect(page.getByText('One solution').first()).toBeVisible();
});

test('a printed two-star sheet is read back from its walls alone', async ({ page }) => {
  await page.goto('/print?game=queener&size=10&stars=2&difficulty=easy&count=1&per=1&seed=a');
  await expect(page.getByText('Place 2 queens in every row')).toBeVisible();
  const picture = await page.getByRole('img', { name: /^Regions, row by row: 2\*/ }).screenshot();
  await openGame(page, '/queener');
  await paste(page, { text: 'Look at\nthis one', picture });
  await expect(page.getByRole('alert')).toContainText('Read as 2 stars');
  await expect(cells(page, /^Row/)).toHaveCount(100);
});

test('a sheet’s cells that are only coloured are imported as they are pasted', async ({ page }) => {
  const cell = (label) => `<td style="background-color:#${String(label.charCodeAt(0) - 64).repeat(6)}"></td>`;
  const rows = TEXT.slice(2)
    .split('-')
    .map((row) => `<tr>${[...row].map(cell).join('')}</tr>`);
  await openGame(page, '/queener');
  await press(page, 'Control+k');
  await page.keyboard.type('import\n');
  await page
    .getByRole('dialog', { name: /^Import/ })
    .getByRole('textbox')
    .evaluate(
      (field, html) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', '\t\t\n\t\t');
        clipboardData.setData('text/html', html);
        field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      },
      `<table>${rows.join('')}</table>`,
    );
  await expect(page.getByRole('alert')).toContainText('Read as 2 stars');
  await expect(cells(page, /^Row/)).toHaveCount(64);
});

test('the two-star daily goes into a pack under its own name', async ({ page }) => {
  await page.goto('/pack');
  await button(page, 'Looking ahead').click();
  await button(page, 'Keep').click();
  await button(page, 'Edit').click();
  await button(page, 'Add puzzles').click();
  await button(page, 'Paste').click();
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill('http://localhost/queener?daily=2026-01-05&stars=2');
  await button(page, 'Add to the pack').click();
  await expect(button(page, 'Remove Daily, 5 Jan 2026, 2 stars')).toBeVisible();
});

roomTest('a two-star race counts sixteen queens, and the server takes its answer', async ({ page }) => {
  await makeRoom(page, 'Host');
  await button(page, 'New race').click();
  await button(page, 'Queener').click();
  await button(page, 'Your own').click();
  await page.getByRole('textbox').fill(TEXT);
  await button(page, 'Start the race').click();
  const standings = page.getByRole('list', { name: 'Standings' });
  await expect(standings).toContainText('0 of 16');
  await expect(gameArea(page)).toBeFocused();
  const board = parseBoard(TEXT);
  for (const cell of queenCells(board, solve(board)[0])) await page.locator(`#cell-${cell}`).dblclick();
  await expect(standings).toContainText(/\d:\d\d/);
});

for (const [screen, options] of Object.entries({ desk: {}, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test('a screenshot’s wrong queen, and an X under the cursor, are no queens', async ({ page }) => {
      const { board, solution } = LEVELS.find((level) => level.id === 'the-keep');
      const wrong = solution[0] === 0 ? 1 : 0;
      await openGame(page, `/queener?board=${board}`);
      await press(page, ...Array(wrong).fill('ArrowRight'), 'q');
      await expect(liveRegion(page)).toContainText(/heart/i);
      await press(page, ...Array(5).fill('ArrowDown'), ...Array(5).fill('ArrowRight'), 'x');
      await expect(cells(page, /crossed out/)).toHaveCount(1);
      const picture = await page.screenshot({ animations: 'disabled' });
      await forgetEverything(page);
      await openGame(page, '/queener');
      await paste(page, { picture });
      await expect(cells(page, /^Row/)).toHaveCount(parseBoard(board).regions.length);
      await expect(cells(page, /crossed out/)).toHaveCount(2);
      await expect(cells(page, /, queen/)).toHaveCount(0);
    });
  });
}
