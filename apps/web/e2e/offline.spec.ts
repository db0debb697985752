import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, gameArea, liveRegion, openGame, press } from './fixtures.ts';
import { test } from './staticHost.ts';
import { catalogue, dailyGames } from './site.ts';

test.use({ serviceWorkers: 'allow', expectedErrors: /Failed to load resource/ });

const untilStored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('under a sub-path, deep links, links between pages and shared links all work', async ({
  page,
  context,
  host,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page, `${host.url}/queener/editor`);
  await expect(page).toHaveTitle(/editor/i);
  await page.goto(host.url);
  await page.getByRole('button', { name: 'Start Weathervane' }).click();
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'n', 's');
  await expect(liveRegion(page)).toHaveText('Link copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain(`${host.url}/weathervane?check=`);
  await openGame(page, link);
  await expect(page.getByRole('banner')).toContainText('Two Cogs');
});

test('after one visit, every game, solver and daily works with the host gone', async ({ page, host }) => {
  await page.goto(`${host.url}/`);
  await untilStored(page);
  host.stop();
  for (const { id } of catalogue) await openGame(page, `${host.url}/${id}`);
  for (const { id } of dailyGames) {
    await openGame(page, `${host.url}/${id}?daily=2026-01-05`);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await press(page, 'h');
    await expect(liveRegion(page).getByRole('paragraph')).toHaveText(/vane|row|build/i);
  }
  await page.goto(`${host.url}/gemology/hall`);
  await expect(page.getByText(/unavailable/).first()).toBeVisible();
});

test('the hall’s API never comes from the cache, and the site can be installed', async ({
  page,
  context,
}) => {
  await page.goto('/');
  await untilStored(page);
  const answered = page.waitForResponse('**/api/standings');
  await page.evaluate(() => fetch('/api/standings').then(({ status }) => status));
  expect((await answered).fromServiceWorker()).toBe(false);
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

/** Replaces the host's site with a version that no longer has the Settings page's old file. */
function release(folder) {
  const assets = readdirSync(join(folder, 'assets'));
  const gone = assets.find((file) => file.startsWith('SettingsPage'));
  rmSync(join(folder, 'assets', gone));
  const edit = (file, change) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  edit('sw.js', (text) =>
    text.replaceAll(gone, assets[0]).replaceAll(/(?<=["`])[0-9a-f]{16}(?=["`])/g, 'next'),
  );
  edit('weathervane/index.html', (text) => text.replace('<html', '<html data-release="next"'));
}

test('a new version is offered, not forced, and an old tab keeps its files', async ({
  page,
  context,
  host,
}) => {
  await openGame(page, `${host.url}/weathervane/`);
  await untilStored(page);
  await press(page, 'Enter');
  const oldTab = await context.newPage();
  await openGame(oldTab, `${host.url}/weathervane/`);

  release(host.folder);
  await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
  await expect(page.getByText('A new version is ready.')).toBeVisible();
  await expect(gameArea(page)).toBeFocused();
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
  await expect(page.getByText('Moves: 1')).toBeVisible();

  await expect(oldTab.locator('html')).not.toHaveAttribute('data-release');
  await press(oldTab, 'Control+k');
  await oldTab.keyboard.type('settings');
  await oldTab.getByRole('option', { name: /^Settings/ }).click();
  await expect(oldTab.getByRole('heading', { level: 1, name: 'Settings' })).toBeVisible();
});
