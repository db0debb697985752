import {
  cursorName,
  expect,
  expectAccessible,
  expectNoPageScroll,
  gameArea,
  liveRegion,
  openGame,
  PHONE,
  press,
  test,
} from './fixtures.ts';

const linkTo = (board) => `/weathervane?${new URLSearchParams({ board: JSON.stringify(board) })}`;
const CHAIN = linkTo({ start: [7, 5, 5], links: [[1], [2], []], target: 0 });

test('is won by keys, going only by what a screen reader says', async ({ page }) => {
  await openGame(page, CHAIN);
  for (let vane = 0; vane < 3; vane++) {
    while (!(await cursorName(page)).includes('on the wind')) await press(page, 'Enter');
    await press(page, 'ArrowRight');
  }
  await expect(liveRegion(page)).toHaveText(
    /Perfect! All on the wind in 4 moves against a par of 5: under par/,
  );
  await expect(gameArea(page)).toBeFocused();
  await expectAccessible(page);
});

test('is won by mouse, and Home shows it', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Start Weathervane' }).click();
  for (const vane of [1, 2, 2, 3])
    await page.getByRole('gridcell', { name: new RegExp(`^Vane ${vane},`) }).click();
  await expect(page.getByRole('heading', { name: 'A perfect game' })).toBeVisible();
  await page.getByRole('button', { name: 'Quit' }).click();
  await expect(page.getByText('1 of 28 levels solved')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('is won by touch', async ({ page }) => {
    await openGame(page, CHAIN);
    for (const vane of [1, 2, 2, 3])
      await page.getByRole('gridcell', { name: new RegExp(`^Vane ${vane},`) }).tap();
    await expect(page.getByRole('heading', { name: 'A perfect game' })).toBeInViewport();
  });
});

test('hints win a generated level, and the win is marked as helped', async ({ page }) => {
  await openGame(page, '/weathervane');
  await press(page, 'l');
  await page.getByLabel('Seed').fill('gale');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'New puzzle' }).click();
  await expect(page.getByRole('gridcell')).toHaveCount(6);
  const result = page.getByRole('region', { name: 'Result' });
  while (!(await result.isVisible())) {
    await press(page, 'h');
    await expect(liveRegion(page)).toHaveText(/Turn vane \d/);
    await press(page, 'Enter');
  }
  await expect(result).toContainText('Solved, with a hint');
});

test('the largest level fits the window and passes axe, with its help', async ({ page }) => {
  await openGame(page, '/weathervane');
  await page.getByRole('button', { name: 'Levels' }).click();
  await page.getByRole('button', { name: 'The Whole Parish' }).click();
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'Enter');
  await expectNoPageScroll(page);
  await expectAccessible(page);
  await press(page, '?');
  await expect(page.getByText('Turn the vane')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(gameArea(page)).toBeFocused();
});

test('two tabs follow each other', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page, '/weathervane');
  await openGame(other, '/weathervane');
  await press(other, 'Enter');
  await expect(page.getByText('Moves: 1')).toBeVisible();
  await press(page, 'ArrowRight', 'Enter');
  await expect(other.getByText('Moves: 2')).toBeVisible();
});

test('Share copies a link to the same board', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page, CHAIN);
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(liveRegion(page)).toHaveText('Link copied.');
  await openGame(page, await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByRole('gridcell').nth(1)).toHaveAccessibleName(
    /^Vane 2, south-west, .* also turns vane 3/,
  );
});
