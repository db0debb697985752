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
import { catalogue } from './site.ts';

const FIRST_LEVEL_WIN = ['Enter', 'ArrowRight', 'Enter', 'Enter', 'ArrowRight', 'Enter'];
const dialog = (page, name) => page.getByRole('dialog', { name });

/** The middle of the largest patch where one of `upper` lies over one of `lower`. */
async function pointOnBoth(upper, lower) {
  const boxesOf = async (locator) => Promise.all((await locator.all()).map((one) => one.boundingBox()));
  const below = await boxesOf(lower);
  const patches = (await boxesOf(upper)).flatMap((a) =>
    below.map((b) => {
      const [left, right] = [Math.max(a.x, b.x), Math.min(a.x + a.width, b.x + b.width)];
      const [top, bottom] = [Math.max(a.y, b.y), Math.min(a.y + a.height, b.y + b.height)];
      return { x: (left + right) / 2, y: (top + bottom) / 2, size: Math.min(right - left, bottom - top) };
    }),
  );
  return patches.sort((a, b) => b.size - a.size)[0];
}

test('Home takes digits and arrows, says Continue, and is one key from each daily', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await press(page, '?');
  await expect(dialog(page, 'Help')).toContainText('Open Queener');
  await press(page, 'Escape');
  await expect(dialog(page, 'Help')).toBeHidden();
  await press(page, 'ArrowRight', 'ArrowRight');
  await expect(page.getByRole('button', { name: 'Start Queener' })).toBeFocused();
  await press(page, '1');
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'Enter');
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Continue Weathervane' })).toBeVisible();
  await press(page, 't');
  await expect(page).toHaveURL(/weathervane\?daily=/);
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'n');
  await expect(page).toHaveURL(/queener\?daily=/);
});

test('a key that comes hard on Escape is not undone as the dialog is cleared away', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await press(page, '?');
  await expect(dialog(page, 'Help')).toContainText('Open Queener');
  // A busy page hears the next key before the dialog's `close` event, so hold that back.
  await page.evaluate(() => {
    addEventListener('close', (event) => event.isTrusted && event.stopPropagation(), true);
  });
  await press(page, 'Escape', 'ArrowRight');
  await page.evaluate(() => document.querySelector('dialog')?.dispatchEvent(new Event('close')));
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Start Weathervane' })).toBeFocused();
});

test('Commands goes to another game’s level, a typed cell and a date', async ({ page }) => {
  await page.goto('/settings');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await press(page, 'Control+k');
  await expect(dialog(page, 'Commands').getByRole('combobox')).toBeFocused();
  await page.keyboard.type('porch');
  await expect(page.getByRole('option', { name: /^Porch/ })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Enter');
  await expect(gameArea(page)).toBeFocused();
  await expect(page.getByRole('banner')).toContainText('Porch');
  await page.keyboard.type(':3 5\n');
  await expect(gameArea(page)).toBeFocused();
  expect(await cursorName(page)).toMatch(/^Row 3, column 5,/);
  await page.keyboard.type(':5 jan 2026\n');
  await expect(page).toHaveURL('/queener?daily=2026-01-05');
});

test('Share on a daily shares the daily', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page, '/weathervane?daily=2026-01-05');
  await press(page, 's');
  await expect(liveRegion(page)).toHaveText('Link copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /\/weathervane\?daily=2026-01-05$/,
  );
});

test('text that cannot be copied from a dialog is offered over it, and the focus comes back', async ({
  page,
}) => {
  await page.addInitScript(
    () => (navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'))),
  );
  await openGame(page, '/gemology/designer?board=RE-ER-RE');
  await press(page, 'e');
  const copy = dialog(page, 'Export').getByRole('button', { name: 'Copy Text' });
  await copy.click();
  const field = dialog(page, 'Copy this').getByRole('textbox');
  await expect(field).toBeFocused();
  await expect(field).toHaveValue(/RE\nER\nRE/);
  await expectAccessible(page);
  await dialog(page, 'Copy this').getByRole('button', { name: 'Close' }).click();
  await expect(copy).toBeFocused();
});

test('a file that is refused takes away the news of the last export', async ({ page }) => {
  await page.goto('/settings');
  await page.getByRole('button', { name: 'Export to a file' }).click();
  await expect(page.getByText('Exported.')).toBeVisible();
  await page
    .getByLabel('Import a file')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('no') });
  await expect(page.getByRole('alert')).toContainText('Nothing was changed.');
  await expect(page.getByText('Exported.')).toHaveCount(0);
});

test('a preset adds letters to the arrows, and resetting all keys can be undone', async ({ page }) => {
  await page.goto('/settings/keys');
  for (const name of ['Use vim keys', 'Reset all keys', 'Undo'])
    await page.getByRole('button', { name, exact: true }).click();
  await expect(page.getByText('Clash:')).toHaveCount(0);
  await openGame(page, '/queener');
  await press(page, 'l', 'j', 'ArrowRight');
  expect(await cursorName(page)).toMatch(/^Row 2, column 3,/);
});

test('a translated page plays on, with current figures', async ({ page }) => {
  const translate = () =>
    page.evaluate(() => {
      const texts = [...document.querySelectorAll('body :not(font, svg *, option)')].flatMap((element) => [
        ...element.childNodes,
      ]);
      for (const text of texts.filter((node) => node instanceof Text && node.data.trim())) {
        const font = Object.assign(document.createElement('font'), { textContent: text.data });
        text.before(font);
        text.remove();
      }
    });
  await openGame(page, '/queener');
  for (const hearts of [2, 1, 0]) {
    await translate();
    await press(page, 'ArrowRight', 'q');
    await expect(page.getByText(`Hearts: ${hearts}`)).toBeVisible();
  }
  await translate();
  await press(page, 'r');
  await expect(page.getByText('Hearts: 3')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const { id, title } of catalogue) {
    test(`${title} fits the screen with five controls, and Back closes its menu`, async ({ page }) => {
      await openGame(page, `/${id}`);
      await expectNoPageScroll(page);
      const controls = page
        .locator(':is(header, .game-controls) :is(button, a):visible')
        .filter({ hasNotText: 'Menu' });
      expect(await controls.count()).toBeLessThanOrEqual(5);
      await page.getByRole('button', { name: 'Menu' }).tap();
      await page.getByRole('button', { name: 'Help' }).waitFor();
      await expectAccessible(page);
      await page.goBack();
      await expect(dialog(page, 'Menu')).toBeHidden();
      await expect(gameArea(page)).toBeFocused();
    });
  }

  for (const reloads of [false, true]) {
    test(`Back leaves a game in one press after a dialog was closed${reloads ? ' and the page reloaded' : ''}`, async ({
      page,
    }) => {
      await page.goto('/');
      await page.getByRole('button', { name: 'Start Weathervane' }).tap();
      await page.getByRole('button', { name: 'Menu' }).tap();
      await page.getByRole('button', { name: 'Close' }).tap();
      if (reloads) await page.reload();
      await expect(gameArea(page)).toBeFocused();
      await page.goBack();
      await expect(page.getByRole('heading', { name: 'Welcome to Parlour' })).toBeVisible();
    });
  }

  test('a win is seen once, in its banner, and heard', async ({ page }) => {
    await openGame(page, '/weathervane');
    await press(page, ...FIRST_LEVEL_WIN);
    await expect(liveRegion(page)).toContainText('Perfect!');
    await expect(liveRegion(page).locator('p')).toHaveCount(0);
    await expect(page.getByRole('region', { name: 'Result' })).toBeInViewport({ ratio: 0.99 });
    await expectNoPageScroll(page);
  });

  test('a toast covers no button of the longest menu', async ({ page }) => {
    await openGame(page, '/queener');
    await page.getByRole('button', { name: 'Menu' }).tap();
    await page.getByRole('button', { name: 'More' }).tap();
    await page.getByRole('button', { name: 'Letters' }).tap();
    const toast = await page.locator('.toast p').boundingBox();
    const first = await page.locator('.menu button:visible').first().boundingBox();
    const close = await page.getByRole('button', { name: 'Close' }).boundingBox();
    expect(toast.y + toast.height).toBeLessThanOrEqual(first.y);
    expect(toast.x + toast.width).toBeLessThanOrEqual(close.x);
  });

  test('Levels opens on the levels’ pictures, and does not repeat what the menu offers', async ({ page }) => {
    await openGame(page, '/weathervane');
    await press(page, 'l');
    await expect(
      page.getByRole('button', { name: /First Breeze/ }).locator('.still-picture svg'),
    ).toBeInViewport();
    await expect(page.getByRole('button', { name: 'New puzzle' })).toBeHidden();
    await expect(page.getByRole('button', { name: 'Print puzzles' })).toBeHidden();
  });

  test('the second of two taps on a level does not land on the board', async ({ page }) => {
    await openGame(page, '/weathervane');
    await press(page, ...FIRST_LEVEL_WIN, 'n');
    await press(page, 'l');
    const levels = page.getByRole('list', { name: 'All levels' });
    await levels.waitFor();
    await page.evaluate(() =>
      Promise.all(
        document
          .querySelector('dialog')
          .getAnimations()
          .map((one) => one.finished),
      ),
    );
    const { x, y } = await pointOnBoth(levels.getByRole('button'), page.locator('[role=gridcell]'));
    // The events carry their own times, so a busy machine cannot part the two taps.
    const devtools = await page.context().newCDPSession(page);
    const began = Date.now() / 1000;
    for (const [at, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints = type === 'touchStart' ? [{ x, y, radiusX: 8, radiusY: 8 }] : [];
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + 0.06 * at });
      if (at === 1) await expect(dialog(page, 'Levels')).toBeHidden();
    }
    await press(page, 'b');
    await expect(liveRegion(page)).toContainText('0 moves so far');
  });
});
