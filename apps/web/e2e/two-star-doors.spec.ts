import { parseBoard } from '../../../packages/queener/src/rules/board.ts';
import { LEVELS } from '../../../packages/queener/src/content/levels.ts';
import { generate } from '../../../packages/queener/src/rules/generator/generate.ts';
import { queenCells } from '../../../packages/queener/src/rules/geometry.ts';
import { starDailyRequest } from '../../../packages/queener/src/rules/offered.ts';
import { expect, gameArea, liveRegion, openGame, PHONE, press, test } from './fixtures.ts';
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
  await page.getByRole('link', { name: 'Today’s 2-star board' }).click();
  await expect(gameArea(page)).toBeFocused();
  const { board, solution } = generate(starDailyRequest('2027-01-04', 2));
  for (const cell of queenCells(board, solution)) await page.locator(`#cell-${cell}`).dblclick();
  await expect(page.getByRole('button', { name: 'Copy result' })).toBeVisible();
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Today’s 2-star board: solved · 1-day streak' })).toBeVisible();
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
