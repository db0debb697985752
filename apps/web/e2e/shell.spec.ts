import { expect, expectAccessible, gameArea, liveRegion, openGame, press, test } from './fixtures.ts';
import { pages, titleOf } from './site.ts';

const FIRST_LEVEL_WIN = ['Enter', 'ArrowRight', 'Enter', 'Enter', 'ArrowRight', 'Enter'];

for (const entry of pages) {
  test(`${entry.path} has its own title, takes focus, passes axe and fits 320 px`, async ({ page }) => {
    const html = await (await page.goto(entry.path)).text();
    expect(html).toContain(`<title>${titleOf(entry)}</title>`);
    expect(
      pages.filter(({ title, description }) => title === entry.title || description === entry.description),
    ).toHaveLength(1);
    await expect(page.locator('h1:focus, [role=application]:focus')).toBeVisible();
    await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 568 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test.describe('when something is missing', () => {
  test.use({ expectedErrors: /Failed to load|Failed to fetch/ });

  test('an unknown address leads back to the games', async ({ page }) => {
    expect((await page.goto('/no/such/page')).status()).toBe(404);
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeFocused();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Weathervane' }).click();
    await expect(gameArea(page)).toBeFocused();
  });

  test('a game that fails takes nothing else down, and can be tried again', async ({ page }) => {
    await page.route('**/weathervane-*.js', (route) => route.abort());
    await page.goto('/weathervane');
    await expect(page.getByRole('alert')).toContainText('this browser has no copy');
    await expect(page.getByRole('heading', { name: 'This page is not stored yet' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Home' }).click();
    await page.getByRole('button', { name: 'Start Queener' }).click();
    await expect(gameArea(page)).toBeFocused();
    await page.goto('/weathervane');
    await page.getByRole('alert').waitFor();
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(gameArea(page)).toBeFocused();
  });
});

test('on a phone, no word of Statistics is broken', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, '/weathervane');
  await press(page, ...FIRST_LEVEL_WIN);
  await page.goto('/statistics');
  const lines = await page.getByRole('columnheader', { name: 'Puzzles' }).evaluate((heading) => {
    const range = new Range();
    range.selectNodeContents(heading);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
});

test('a damaged save is set aside, and play goes on', async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => localStorage.setItem('parlour:weathervane:save', '{"version":1,"da'));
  await openGame(page, '/weathervane');
  await expect(page.getByRole('alert')).toContainText('set aside');
  await press(page, 'Enter');
  await expect(page.getByText('Moves: 1')).toBeVisible();
  await expectAccessible(page);
  await page.goto('/settings');
  await expect(page.getByRole('group', { name: 'Your saved Weathervane game' })).toBeVisible();
});

test('with storage blocked, play goes on', async ({ page }) => {
  await page.addInitScript(() => {
    for (const storage of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
  });
  await openGame(page, '/weathervane');
  await press(page, ...FIRST_LEVEL_WIN);
  await expect(page.getByRole('alert')).toContainText('blocked');
  await expect(liveRegion(page)).toContainText('under par');
});

test('a key is remapped by keyboard, and a clash is shown', async ({ page }) => {
  await page.goto('/settings/keys');
  await page.getByLabel('Keys of').selectOption('Weathervane');
  const change = page.getByRole('button', { name: 'Change: Turn the vane', exact: true });
  await change.press('Enter');
  await expectAccessible(page);
  await press(page, 'r');
  await expect(page.getByText('Clash: R is also “Restart” in every game; here this wins.')).toBeVisible();
  await expect(change).toBeFocused();
  await openGame(page, '/weathervane');
  await press(page, 'Enter', 'r');
  await expect(page.getByText('Moves: 1')).toBeVisible();
});

test('progress moves to another browser by file, and a wrong file is refused', async ({
  page,
  browser,
  site,
}) => {
  await openGame(page, '/weathervane');
  await press(page, ...FIRST_LEVEL_WIN);
  await page.goto('/settings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export' }).click(),
  ]);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(`${site}/settings`);
  const picker = elsewhere.getByLabel('Import a file');
  await picker.setInputFiles({
    name: 'notes.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{"notes":[]}'),
  });
  await expect(elsewhere.getByRole('alert')).toContainText('not a Parlour export');
  await picker.setInputFiles(await download.path());
  await expect(liveRegion(elsewhere)).toContainText('Imported 4 records');
  await elsewhere.getByRole('link', { name: 'Statistics' }).click();
  await expect(elsewhere.getByText(/^1 of \d+ levels solved/)).toBeVisible();
  await elsewhere.close();
});

test.describe('dailies', () => {
  test.use({ timezoneId: 'America/New_York', permissions: ['clipboard-read', 'clipboard-write'] });

  test('a win starts a streak and gives a result to paste, and a tab left open turns to the next day', async ({
    page,
  }) => {
    // The evening before the clocks go forward.
    await page.clock.install({ time: new Date('2026-03-07T22:00:00-05:00') });
    await page.goto('/');
    await page.getByRole('link', { name: 'Daily Weathervane' }).click();
    await expect(page.getByText('Daily, 7 Mar 2026', { exact: true })).toBeVisible();
    while (!(await page.getByRole('button', { name: 'Copy result' }).isVisible())) {
      await press(page, 'h');
      await expect(liveRegion(page)).toHaveText(/Turn vane \d/);
      await press(page, 'Enter');
    }
    await page.getByRole('button', { name: 'Copy result' }).click();
    await expect(liveRegion(page)).toHaveText('Result copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Parlour · Weathervane · 2026-03-07\n\d+ moves, par \d+, with help\nhttp.*\/weathervane\?daily=2026-03-07&beat=\d+-helped$/,
    );
    await expect(page.getByRole('button', { name: 'Next daily: Queener' })).toBeVisible();
    await page.setViewportSize({ width: 360, height: 640 });
    await page.getByRole('button', { name: 'Quit' }).click();
    await expect(page.getByRole('region', { name: /^Today/ })).toBeInViewport({ ratio: 1 });
    await expect(page.getByText(/Solved: .*, with help · 1-day streak/)).toBeVisible();
    await expectAccessible(page);

    await page.clock.fastForward('09:00:00');
    await expect(page.getByRole('link', { name: 'Daily Weathervane' })).toHaveAttribute(
      'href',
      /2026-03-08$/,
    );
    await expect(page.getByText('Waiting for you · 1-day streak')).toBeVisible();
    await page.getByRole('link', { name: 'Daily', exact: true }).click();
    await expect(page.getByRole('link', { name: /^7 March, Weathervane. Solved/ })).toBeVisible();
    await page.getByRole('link', { name: 'Statistics' }).click();
    await expect(page.getByRole('rowheader')).toHaveText(/^\d+ vanes, hard/);
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Weathervane']);
  });
});
