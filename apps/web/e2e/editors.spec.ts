import {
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

const verdict = (page) => page.getByRole('region', { name: 'Verdict' });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const cell = (page, name) => page.getByRole('gridcell', { name: new RegExp(`^${name}`) });

async function middleOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A slow one, by its events’ own times: a quick one is a fling, and the browser drops the tap that follows. */
async function swipe(page, from, to) {
  const touchscreen = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000 - 2;
  const touch = (type, ...touchPoints) =>
    touchscreen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.3) });
  const [a, b] = [await middleOf(from), await middleOf(to)];
  await touch('touchStart', a);
  for (const part of [0.3, 0.6, 1])
    await touch('touchMove', { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part });
  await touch('touchEnd');
}

test('a village is built by mouse, mended, kept, and played from Levels under its name', async ({ page }) => {
  await openGame(page, '/weathervane');
  await press(page, 'l');
  await page.getByRole('link', { name: 'Make your own' }).click();
  await expect(verdict(page)).toContainText('A calm village');
  await cell(page, 'Vane 1,').click();
  await cell(page, 'Vane 1,').dragTo(cell(page, 'Vane 2,'));
  await cell(page, 'Vane 2,').dragTo(cell(page, 'Vane 1,'));
  await expect(verdict(page)).toContainText('Vanes 1 and 2 always move together');
  await expectAccessible(page);
  await button(page, 'Use the nearest solvable start').click();
  await expect(verdict(page)).toContainText('Solvable');
  await press(page, 'k');
  await expect(page.getByLabel('Name')).toBeFocused();
  await page.keyboard.type('Twin Towers\n');
  await button(page, 'Weathervane').click();
  await expect(page.getByText('Moves: 0')).toBeVisible();
  await press(page, 'l');
  await page.getByRole('button', { name: 'Twin Towers 3 vanes' }).click();
  await expect(page.getByRole('banner')).toContainText('Twin Towers');
  await expect(page.getByText('counts as helped')).toBeHidden();
});

test('an island is painted by keys, proved, sent and played', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page, '/island/editor');
  await press(page, 'f', 'b', 'Enter');
  await expect(verdict(page)).toContainText('No plan found');
  await press(page, '2', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'g');
  await page.getByLabel('Planks').fill('10');
  await expectAccessible(page);
  await press(page, 'Enter');
  await expect(gameArea(page)).toBeFocused();
  await expect(verdict(page)).toContainText('Winnable');
  await expectAccessible(page);
  await press(page, 'k');
  await page.getByLabel('Name').fill('Gull Rock');
  await press(page, 'Enter');
  await button(page, 'Menu').click();
  await button(page, 'Add to a pack').click();
  await button(page, 'Start it').click();
  await expect(liveRegion(page)).toContainText('as puzzle 1');
  await gameArea(page).press('s');
  await expect(liveRegion(page)).toHaveText('Link copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain('/island?check=');
  await openGame(page, link);
  await expect(page.getByText('Gold: 400')).toBeVisible();
  await expect(cell(page, '5,5 Warehouse 1')).toBeVisible();
  await page.goto('/pack');
  await page.getByRole('button', { name: /^My pack/ }).click();
  await expect(page.getByRole('link', { name: /Gull Rock/ })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a thumb links two vanes', async ({ page }) => {
    await openGame(page, '/weathervane/editor');
    await swipe(page, cell(page, 'Vane 1,'), cell(page, 'Vane 3,'));
    await expect(cell(page, 'Vane 1,')).toHaveAccessibleName(/on the wind, also turns vane 3/);
    await button(page, 'Add').tap();
    await expect(page.getByRole('gridcell')).toHaveCount(4);
    await expectNoPageScroll(page);
  });

  test('a thumb paints land as one undo step', async ({ page }) => {
    await openGame(page, '/island/editor');
    await swipe(page, cell(page, '2,4 '), cell(page, '8,4 '));
    await expect(page.getByRole('gridcell', { name: 'ground' })).toHaveCount(7);
    await expectNoPageScroll(page);
    await button(page, 'Undo').tap();
    await expect(verdict(page)).toContainText('Open sea');
  });
});
