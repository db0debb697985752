import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, openGame, press } from './fixtures.ts';
import { test } from './staticHost.ts';

const { records } = JSON.parse(
  readFileSync(new URL('../src/settings/samples/export.v2.json', import.meta.url), 'utf8'),
);

// A static host has no server, and no icon for a text file.
test.use({ expectedErrors: /404/ });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const moves = (page, count) => expect(page.getByText(`Moves: ${count}`)).toBeVisible();
const oldKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('parlour:')));

/** Writes to IndexedDB fail for as long as the tab's sessionStorage says so. */
async function fillDisk(page) {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (this.name === 'records' && !sessionStorage.hasRoom)
        throw new DOMException('No room.', 'QuotaExceededError');
      return put.apply(this, given);
    };
  });
  return () => page.evaluate(() => sessionStorage.setItem('hasRoom', 'yes'));
}

async function exportFrom(page, within = page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(within, 'Export to a file').click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), 'utf8')).records;
}

async function addPlayer(page, name, site = '') {
  await page.goto(`${site}/settings`);
  await button(page, 'Add a player').click();
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Enter');
  await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
}

test('a released localStorage is moved in whole, and only then removed', async ({ page }) => {
  await page.goto('/robots.txt');
  await page.evaluate((old) => {
    for (const [key, record] of Object.entries(old))
      localStorage.setItem(`parlour:${key}`, JSON.stringify(record));
  }, records);
  const makeRoom = await fillDisk(page);
  await page.goto('/settings');
  await expect(page.getByRole('alert')).toContainText('full');
  expect(await oldKeys(page)).toHaveLength(Object.keys(records).length);

  await makeRoom();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Your data' })).toBeVisible();
  expect(await oldKeys(page)).toEqual([]);
  await page.reload();
  const now = await exportFrom(page);
  // An editor's lists and its one draft move to records of their own, which may not have happened yet.
  const listed = [...records['queener:boards'].data, ...records['gemology:drafts'].data];
  for (const { name, title } of listed) expect(JSON.stringify(now)).toContain(JSON.stringify(name ?? title));
  for (const [key, { data }] of Object.entries(records)) {
    if (/:(boards|drafts|designer:save)$/.test(key)) continue;
    const kept = JSON.stringify(now[key.replace(/~.*/, '')].data);
    if (data.timeline)
      for (const round of data.timeline.rounds) expect(kept, key).toContain(JSON.stringify(round.moves));
    else if (!key.endsWith(':progress')) expect(now[key].data, key).toMatchObject(data);
  }

  expect(now['weathervane:dailies:2026'].data['daily:2026-12-25'].score).toBe(14);

  // The theme is worn before the app has run.
  await page.route('**/main-*.js', () => {});
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a move followed at once by closing the tab is kept', async ({ page, context }) => {
  for (const count of [1, 2, 3]) {
    const brief = await context.newPage();
    await openGame(brief, '/weathervane');
    await press(brief, 'Enter');
    await brief.close();
    await openGame(page, '/weathervane');
    await moves(page, count);
    await page.goto('about:blank');
  }
});

test('two tabs follow each other', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page, '/weathervane');
  await openGame(other, '/weathervane');
  await press(page, 'Enter');
  await moves(other, 1);
  await press(other, 'Enter');
  await moves(page, 2);
});

test('the browser is asked to keep the data once, and only when there is some', async ({ page }) => {
  let asked = 0;
  await page.exposeFunction('onAsked', () => void asked++);
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => window.onAsked()));
  await openGame(page, '/weathervane');
  expect(asked).toBe(0);
  await press(page, 'Enter');
  await expect.poll(() => asked).toBe(1);
  await openGame(page, '/weathervane');
  await press(page, 'Enter');
  await moves(page, 2);
  expect(asked).toBe(1);
});

test('two players have their own things, and a tab stays with its player', async ({ page, context }) => {
  const first = await context.newPage();
  await openGame(first, '/weathervane');
  await press(first, 'Enter', 'd');
  await page.goto('/');
  await expect(button(page, 'Continue Weathervane')).toBeVisible();
  await expect(page.getByText('Who is playing')).toBeHidden();

  await addPlayer(page, 'Ben');
  await expectAccessible(page);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'system');
  await page.goto('/room');
  await expect(page.getByLabel('Your name')).toHaveValue('Ben');
  await openGame(first, '/weathervane');
  await press(first, 'Enter');
  await moves(first, 2);
  await openGame(page, '/weathervane');
  await moves(page, 0);

  await page.goto('/');
  await button(page, 'Player 1').click();
  await expect(button(page, 'Continue Weathervane')).toBeVisible();
  await page.goto('/settings');
  await button(page, 'Rename').click();
  await page.getByLabel('Your name').fill('ben');
  await press(page, 'Enter');
  await expect(page.getByRole('alert')).toContainText('already has that name');
  await page.getByLabel('Your name').fill('Ann');
  await press(page, 'Enter');
  await expect(button(page, 'Ann')).toHaveAttribute('aria-pressed', 'true');

  await button(page, 'Remove').click();
  expect(await exportFrom(page, page.getByRole('dialog', { name: 'Remove Ann?' }))).toHaveProperty([
    'weathervane:place',
  ]);
  await Promise.all([page.waitForEvent('load'), button(page, 'Remove for good').click()]);
  await expect(first.getByRole('alert')).toContainText('has been removed');
  await expect(button(first, 'Start Weathervane')).toBeVisible();
  await expect(button(page, 'Add a player')).toBeVisible();
  await expect(button(page, 'Remove')).toBeHidden();
  const left = await page.evaluate(async () => [
    (await indexedDB.databases()).map(({ name }) => name),
    Object.keys(localStorage).filter((key) => /\||theme/.test(key)),
  ]);
  expect(left).toEqual([[expect.stringMatching(/^parlour \/ \d+$/)], []]);
});

test('two Parlours under different paths share nothing', async ({ page, host }) => {
  cpSync(host.folder, join(host.folder, '../another'), { recursive: true });
  const another = host.url.replace(/parlour$/, 'another');
  await openGame(page, `${host.url}/weathervane`);
  await press(page, 'Enter', 'd');
  await addPlayer(page, 'Ben', host.url);
  await page.goto(`${another}/`);
  await expect(button(page, 'Start Weathervane')).toBeEnabled();
  await expect(page.getByText('Who is playing')).toBeHidden();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'system');
});

test('a failed write is told of, with an export that holds the move', async ({ page }) => {
  await fillDisk(page);
  await openGame(page, '/weathervane');
  await press(page, 'Enter');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expectAccessible(page);
  const [, { data }] = Object.entries(await exportFrom(page)).find(([key]) => key.includes(':puzzle:'));
  expect(data.timeline.rounds[0].moves).toEqual([0]);
});
