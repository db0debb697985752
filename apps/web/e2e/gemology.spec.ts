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

const TWINS = '/gemology?board=RE-ER-RE&swaps=2';
const LANDSLIP = '/gemology?board=.OO.-DODD&swaps=2';

const slot = (page, row, column) => page.getByRole('gridcell', { name: `Row ${row}, column ${column},` });
const popUp = (page) => page.getByRole('dialog', { name: 'Table cleared' });

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('is won by keys, going only by what a screen reader says', async ({ page }) => {
  await openGame(page, '/gemology');
  expect(await cursorName(page)).toBe('Row 8, column 1, ruby');
  await expectAccessible(page);
  await press(page, 'c');
  await expect(liveRegion(page)).toHaveText('Column 1, up from row 8: ruby, emerald, ruby.');
  while ((await cursorName(page)).endsWith('ruby')) await press(page, 'ArrowUp');
  await press(page, 'b');
  await expect(liveRegion(page)).toContainText('ruby to the right');
  await press(page, 'Enter', 'ArrowRight', 'Enter');
  await expect(liveRegion(page)).toContainText('Table cleared in 1 swap');
  await expect(popUp(page)).toHaveAccessibleDescription(/You cleared First Facet in 1 swap/);
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(gameArea(page)).toBeFocused();
  await expect(page.getByText('Swaps: 0 of 3')).toBeVisible();
  expect(await cursorName(page)).toBe('Row 7, column 2, ruby');
});

test('is won by dragging the mouse, and a drag selects nothing', async ({ page }) => {
  await openGame(page, TWINS);
  await slot(page, 6, 1).dragTo(slot(page, 5, 1));
  await expect(liveRegion(page)).toHaveText('A gem cannot swap with an empty slot.');
  await slot(page, 7, 2).dragTo(slot(page, 7, 1));
  await popUp(page).getByRole('button', { name: 'Play again' }).click();
  await expect(page.getByRole('gridcell', { name: /ruby$|emerald$/ })).toHaveCount(6);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('is won by taps, and again by a swipe', async ({ page, context }) => {
    await openGame(page, TWINS);
    await slot(page, 7, 1).tap();
    await expectAccessible(page);
    await slot(page, 7, 2).tap();
    await popUp(page).getByRole('button', { name: 'Play again' }).tap();

    const touchscreen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      touchscreen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', await centreOf(slot(page, 7, 1)));
    await touch('touchMove', await centreOf(slot(page, 7, 2)));
    await touch('touchEnd');
    await expect(popUp(page)).toBeInViewport();
  });
});

test('a cascade is shown wave by wave, and keys pressed meanwhile all count', async ({ page, context }) => {
  await openGame(page, LANDSLIP);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await press(page, 'Shift+ArrowRight');
  await expect(page.getByText('Gems: 0')).toBeVisible();
  const gemsInSightAt = (time) =>
    page.evaluate((now) => {
      for (const animation of document.getAnimations()) animation.currentTime = now;
      return [...document.querySelectorAll('.matched .gem')].filter(
        (gem) => getComputedStyle(gem).opacity > 0.5,
      ).length;
    }, time);
  expect([await gemsInSightAt(100), await gemsInSightAt(550), await gemsInSightAt(1000)]).toEqual([6, 3, 0]);
  await expect(popUp(page)).toBeHidden();

  await press(page, 'u', 'ArrowRight', 'Shift+ArrowUp', 'Shift+ArrowDown');
  await expect(page.getByText('Swaps: 2 of 2')).toBeVisible();
});

test('with reduced motion the pop-up still comes', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, LANDSLIP);
  await press(page, 'Shift+ArrowRight');
  await expect(popUp(page)).toBeVisible();
  await press(page, 'u');
  await expect(gameArea(page)).toBeFocused();
  await expect(page.getByText('Gems: 6')).toBeVisible();
});

test('passes axe in mid-game, out of swaps and with its help open', async ({ page }) => {
  await openGame(page, '/gemology?board=RRERERE&swaps=2');
  await press(page, 'ArrowRight', 'ArrowRight', 'Shift+ArrowRight');
  await expect(liveRegion(page)).toContainText('Only 1 ruby left');
  await expectAccessible(page);
  await press(page, 'u', 'Home', 'ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowLeft');
  await expect(page.getByRole('heading', { name: 'Out of swaps' })).toBeVisible();
  await expectAccessible(page);
  await press(page, '?');
  await expect(page.getByText('Nothing refills')).toBeVisible();
  await expectAccessible(page);
});

test('hints win an endless table, and the win is marked as helped', async ({ page }) => {
  await openGame(page, '/gemology');
  await press(page, 'l');
  await page.getByLabel('Seed').fill('lode');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'New puzzle' }).click();
  await expect(page.getByText('Gems: 24')).toBeVisible();
  await expectNoPageScroll(page);
  const arrows = { above: 'Up', below: 'Down', left: 'Left', right: 'Right' };
  while (!(await liveRegion(page).textContent()).includes('Table cleared')) {
    await press(page, 'h');
    await expect(liveRegion(page)).toContainText('Swap the');
    const [, way] = /(above|below|left|right)\./.exec(await liveRegion(page).textContent());
    await press(page, `Shift+Arrow${arrows[way]}`);
  }
  await expect(popUp(page)).toContainText('With a hint');
});
