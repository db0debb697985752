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
    if (vane > 0) await press(page, 'ArrowRight');
    while (!(await cursorName(page)).includes('on the wind')) await press(page, 'Enter');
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
  await expect(page.getByText('1 of 43 levels solved')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('is won by touch', async ({ page }) => {
    await openGame(page, CHAIN);
    for (const vane of [1, 2, 2, 3])
      await page.getByRole('gridcell', { name: new RegExp(`^Vane ${vane},`) }).tap();
    await expect(page.getByRole('heading', { name: 'A perfect game' })).toBeInViewport();
  });

  test('holding a vane shows what it would move without turning it, and a tap then turns it', async ({
    page,
  }) => {
    await openGame(page, CHAIN);
    const vane = page.getByRole('gridcell', { name: /^Vane 2,/ });
    const { x, y, width } = await vane.boundingBox();
    const touch = await page.context().newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await expect(liveRegion(page)).toContainText('Dragged by vane 1. Vane 2 would be 2 steps short.');
    await expect(page.locator('.spotlight .ghost')).toHaveCount(2);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await vane.tap();
    await expect(vane).toHaveAccessibleName(/turned once$/);
  });

  for (const [name, query, links] of [
    ['a crowded daily', 'daily=2026-12-25', 13],
    ['24 vanes', 'level=the-whole-parish', 37],
  ]) {
    test(`every link of ${name} is drawn, clear of dials and labels, with no scrolling`, async ({ page }) => {
      await page.clock.setFixedTime(new Date('2026-12-26T12:00:00Z'));
      await openGame(page, `/weathervane?${query}`);
      await press(page, 'Enter', 'x', 'h');
      await expect(liveRegion(page)).toHaveText(/Turn vane/);
      const drawn = await page.evaluate(() => {
        const boxes = [...document.querySelectorAll('.dial-face, .dial-badge, .nameplate, .tally')].map(
          (part) => part.getBoundingClientRect(),
        );
        const rods = [...document.querySelectorAll('.machinery .shaft-rod')];
        const points = rods.flatMap((rod) =>
          Array.from({ length: rod.getTotalLength() / 5 }, (_, at) =>
            rod.getPointAtLength(at * 5).matrixTransform(rod.getScreenCTM()),
          ),
        );
        return {
          links: rods.flatMap((rod) => rod.getAttribute('d').match(/M/g)).length,
          crossings: points.filter(({ x, y }) =>
            boxes.some(({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom),
          ).length,
        };
      });
      expect(drawn).toEqual({ links, crossings: 0 });
      await expectNoPageScroll(page);
    });
  }
});

test('the coach shows why on the board, and a vane can be marked as settled', async ({ page }) => {
  await openGame(page, '/weathervane?level=michaelmas');
  await press(page, 'Enter', 'x');
  expect(await cursorName(page)).toMatch(/turned once, settled$/);
  const second = page.getByRole('gridcell', { name: /^Vane 2,/ });
  await second.click({ button: 'right' });
  await expect(second).toHaveAccessibleName(/\d, settled$/);
  await openGame(page, '/weathervane?level=five-sails');
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(liveRegion(page)).toHaveText(/^Turn vane 1 twice. Round the loop/);
  await press(page, 'e', 'e');
  await expect(liveRegion(page)).toHaveText(/Step 2 of 6. Then vane \d must take/);
  await expect(page.locator('.evidence-note')).toHaveCount(2);
  await expectAccessible(page);
});

test('hints win a generated level, and the win is marked as helped', async ({ page }) => {
  await openGame(page, '/weathervane');
  await press(page, 'l');
  await page.getByText('Endless puzzles').click();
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
  await expect(page.getByRole('dialog').getByText(/^A shaft drags/)).toBeVisible();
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
