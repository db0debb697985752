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
    await expect(popUp(page)).toBeInViewport();
    await touch('touchEnd');
    await popUp(page).getByRole('button', { name: 'Play again' }).tap();
  });

  test('fits the screen, and a pinch over gems zooms the page and swaps nothing', async ({
    page,
    context,
  }) => {
    await openGame(page, '/gemology?level=treasury');
    await expectNoPageScroll(page);
    const { x, y } = await centreOf(slot(page, 5, 4));
    const touchscreen = await context.newCDPSession(page);
    const spread = (type, by) =>
      touchscreen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [
          { id: 0, x: x - by, y },
          { id: 1, x: x + by, y },
        ],
      });
    await spread('touchStart', 20);
    for (let by = 28; by <= 100; by += 8) await spread('touchMove', by);
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
    await expect(page.getByText('Swaps: 0 of 19')).toBeAttached();
  });
});

test('a cascade is shown wave by wave, and keys pressed meanwhile all count', async ({ page, context }) => {
  await page.clock.install();
  await openGame(page, LANDSLIP);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await press(page, 'Shift+ArrowRight');
  await expect(page.getByText('Gems: 0')).toBeVisible();
  await page.clock.runFor(200);
  await expect(page.locator('.cascade[data-landed]')).toBeAttached();
  const gemsInSightAt = (time) =>
    page.evaluate((now) => {
      for (const animation of document.getAnimations()) animation.currentTime = now;
      return [...document.querySelectorAll('.matched .gem')].filter(
        (gem) => getComputedStyle(gem).opacity > 0.5,
      ).length;
    }, time);
  expect([await gemsInSightAt(0), await gemsInSightAt(380), await gemsInSightAt(830)]).toEqual([6, 3, 0]);
  await expect(popUp(page)).toBeHidden();

  await press(page, 'u', 'ArrowRight', 'Shift+ArrowUp', 'Shift+ArrowDown');
  await expect(page.getByText('Swaps: 2 of 2')).toBeVisible();
});

test('the pop-up comes although no animation ever ends', async ({ page, context }) => {
  await openGame(page, LANDSLIP);
  await (await context.newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });
  await press(page, 'Shift+ArrowRight');
  await expect(popUp(page)).toBeAttached();
  await press(page, 'u');
  await expect(gameArea(page)).toBeFocused();
  await expect(page.getByText('Gems: 6')).toBeVisible();
});

test('a key in the very moment that the pop-up opens is not lost', async ({ page }) => {
  await openGame(page, LANDSLIP);
  const undone = page.evaluate(
    () =>
      new Promise((resolve) => {
        const undo = new KeyboardEvent('keydown', {
          key: 'u',
          code: 'KeyU',
          bubbles: true,
          cancelable: true,
        });
        const watcher = new MutationObserver(() => {
          if (!document.querySelector('dialog[open]')) return;
          watcher.disconnect();
          resolve(!document.activeElement.dispatchEvent(undo));
        });
        watcher.observe(document.body, { childList: true, subtree: true });
      }),
  );
  await press(page, 'Shift+ArrowRight');
  expect(await undone).toBe(true);
  await expect(gameArea(page)).toBeFocused();
  await expect(page.getByText('Gems: 6')).toBeVisible();
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`a winning drag let go after its pop-up has come leaves it open, with motion ${reducedMotion}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await openGame(page, TWINS);
    const [from, to] = [await centreOf(slot(page, 7, 1)), await centreOf(slot(page, 7, 2))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 8 });
    await expect(popUp(page)).toBeVisible();
    await page.mouse.move(5, to.y);
    await page.mouse.up();
    await popUp(page).getByRole('button', { name: 'Play again' }).click();
    await expect(page.getByText('Gems: 6')).toBeVisible();
  });
}

test('VoiceOver’s pointer events of no size move nothing, and its click selects', async ({ page }) => {
  await openGame(page, TWINS);
  const unreal = { width: 0, height: 0, isPrimary: true, buttons: 1, clientX: 0, clientY: 0 };
  await slot(page, 7, 1).dispatchEvent('pointerdown', unreal);
  await slot(page, 7, 1).dispatchEvent('pointermove', { ...unreal, clientX: 300 });
  await slot(page, 7, 1).dispatchEvent('pointerup', unreal);
  await slot(page, 7, 1).dispatchEvent('click');
  await expect(slot(page, 7, 1)).toHaveAccessibleName(/emerald, selected$/);
});

test('a small table fills the stage, Show why steps through a hint, and its woodwork offers Reset', async ({
  page,
}) => {
  await openGame(page, '/gemology?board=.QSQ.-SSQSS&swaps=5');
  expect((await slot(page, 8, 1).boundingBox()).width).toBeGreaterThan(100);
  await press(page, 'h');
  await expect(liveRegion(page)).toContainText('would strand 2 sapphires');
  await page.getByRole('button', { name: 'Show why' }).click();
  await page.getByRole('button', { name: 'Next step' }).click();
  await expect(slot(page, 8, 1)).toHaveAccessibleName(/stranded, supposed$/);
  await expectAccessible(page);
  await press(page, 'Escape', 'Shift+ArrowLeft');
  await page.locator('.rail-columns').click();
  await page.getByRole('button', { name: 'Reset the table' }).click();
  await expect(page.getByText('Swaps: 0 of 5')).toBeVisible();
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
  await page.getByText('Endless puzzles').click();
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
