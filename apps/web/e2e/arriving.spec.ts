import { cursorName, expect, gameArea, openGame, press } from './fixtures.ts';
import { openStill } from './holding.ts';
import { test } from './staticHost.ts';

test.describe('before its scripts arrive, Home', () => {
  test('wears the chosen theme, and not the device’s', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('button', { name: 'Switch to dark' }).click();
    await openStill(page);
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark only');
  });

  test('lets Tab reach a game, and keeps the focus there, under a sub-path', async ({ page, host }) => {
    const release = await openStill(page, `${host.url}/`);
    const link = page.getByRole('link', { name: 'Queener', exact: true });
    await press(page, ...Array(6).fill('Tab'));
    await expect(link).toBeFocused();
    release();
    await expect(page.getByRole('button', { name: 'Start Queener' })).toBeEnabled();
    await expect(link).toBeFocused();
    await press(page, 'Enter');
    await expect(page).toHaveURL(`${host.url}/queener`);
  });

  test('opens the game whose key came first, whatever was pressed after it', async ({ page }) => {
    const release = await openStill(page);
    await press(page, '5', 'ArrowRight', '1');
    release();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Island');
  });
});

test.describe('on Island', () => {
  test('a plan fills its own cell', async ({ page }) => {
    await openGame(page, '/island');
    await press(page, 'q', '4', 'j', 'Enter');
    const cell = page.getByRole('gridcell', { name: /House planned/ });
    const outer = await cell.boundingBox();
    const inner = await cell.locator('.island-blueprint').boundingBox();
    for (const side of ['x', 'y']) expect((inner[side] - outer[side]) / outer.width).toBeCloseTo(0.04);
    for (const side of ['width', 'height']) expect(inner[side] / outer.width).toBeCloseTo(0.92);
  });

  test('Demolish shows its target for as long as it has the pointer or the focus', async ({ page }) => {
    await openGame(page, '/island');
    await press(page, '4', 'j', 'Enter');
    const demolish = page.getByRole('button', { name: 'Demolish' });
    const target = page.locator('.island-target');
    await demolish.click();
    await expect(gameArea(page)).toBeFocused();
    await press(page, 'u');
    await expect(target).toBeVisible();
    await demolish.focus();
    await page.mouse.move(0, 0);
    await expect(target).toBeVisible();
    await gameArea(page).focus();
    await expect(target).toBeHidden();
  });
});

test('a gem’s drawing is square, so that a narrow tray or trophy does not stretch it', async ({ page }) => {
  await openGame(page, '/gemology?board=DDEDEE-OOQOQQ-RRSRSS-TTDTDD');
  const shapes = await page.locator('.tray .gem').evaluateAll((gems) =>
    Promise.all(
      gems.map(async (gem) => {
        const drawing = new Image();
        drawing.src = JSON.parse(getComputedStyle(gem).backgroundImage.slice('url('.length, -1));
        await drawing.decode();
        return drawing.naturalWidth / drawing.naturalHeight;
      }),
    ),
  );
  expect(shapes).toEqual(Array(7).fill(1));
});

test('a village of several streets is drawn in them from its first frame', async ({ page }) => {
  await openGame(page, '/weathervane?daily=2026-12-25');
  await press(page, 'ArrowDown');
  await expect.poll(() => cursorName(page)).not.toMatch(/^Vane 1\b/);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
  expect(shifts).toEqual([]);
});
