import { cursorName, expect, gameArea, openGame, press, test } from './fixtures.ts';
import { holdBack, openStill } from './holding.ts';

const SOLVABLE = 'AABB-AABB-CCDD-CCDD';

test.describe('before its scripts arrive, Home', () => {
  test('shows every card, and a key pressed meanwhile still opens its game', async ({ page }) => {
    const release = await openStill(page);
    await expect(page.getByRole('listitem').locator('svg').first()).toBeVisible();
    await expect(page.getByRole('heading', { level: 2 })).toHaveCount(6);
    await press(page, '2');
    release();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Queener');
  });

  test('stands exactly where the live page will', async ({ page }) => {
    const places = () =>
      page
        .locator('h1, main h2 a, main li button')
        .evaluateAll((all) => all.slice(0, 11).map((each) => each.getBoundingClientRect().toJSON()));
    const release = await openStill(page);
    const still = await places();
    release();
    await expect(page.getByRole('button', { name: 'Start Island' })).toBeEnabled();
    expect(await places()).toEqual(still);
  });

  test('is not the newcomer’s for one who has played, and has their text size and their keys', async ({
    page,
  }) => {
    await openGame(page, '/weathervane');
    await press(page, 'Enter');
    await expect(page.getByText('Moves: 1')).toBeVisible();
    await page.goto('/settings');
    await page.getByLabel('Text size').selectOption('150%');
    await expect(page.locator('html')).toHaveCSS('font-size', '24px');
    const release = await holdBack(page, '**/main-*.js');
    await page.goto('/', { waitUntil: 'commit' });
    await expect(page.locator('html')).toHaveCSS('font-size', '24px');
    await expect(page.locator('#root')).toBeEmpty();
    await press(page, '2');
    release();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Queener');
  });

  test('leads to a game by a tap on its button', async ({ page }) => {
    const release = await openStill(page);
    await page.getByRole('button', { name: 'Start Gemology' }).click({ force: true, noWaitAfter: true });
    await page.waitForURL('/gemology', { waitUntil: 'commit' });
    release();
    await expect(gameArea(page)).toBeFocused();
  });
});

test('a long wait for a linked board can be cancelled, which opens the game’s own', async ({ page }) => {
  await holdBack(page, '**/solver.worker-*.js');
  await page.goto(`/queener?board=${SOLVABLE}`);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page).toHaveURL('/queener');
  await expect(page.getByRole('gridcell')).toHaveCount(25);
  await press(page, 'x');
  await expect.poll(() => cursorName(page)).toContain('crossed out');
});

test('a stored daily opens without the solver', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('/island?daily=2026-12-01');
  await expect(gameArea(page)).toBeFocused();
  expect(asked.filter((address) => /2026-12-.*\.js/.test(address))).not.toEqual([]);
  expect(asked.filter((address) => address.includes('solver.worker'))).toEqual([]);
});

test('a first visit ends up in the site’s own fonts', async ({ page }) => {
  await openGame(page, '/queener');
  const loaded = () =>
    page.evaluate(() => [...document.fonts].flatMap((face) => (face.status === 'loaded' ? face.family : [])));
  await expect.poll(loaded).toEqual(['Figtree', 'Fraunces']);
});

test.describe('when a script does not come', () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  for (const script of ['main', 'renderer'])
    test(`the page says so, for ${script}`, async ({ page }) => {
      await page.route(`**/${script}-*.js`, (route) => route.abort());
      await page.goto('/queener');
      await expect(page.getByRole('alert')).toHaveText(/could not be loaded; reload/);
    });
});
