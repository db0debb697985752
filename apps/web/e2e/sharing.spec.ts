import { execFileSync } from 'node:child_process';
import {
  expect,
  expectAccessible,
  gameArea,
  liveRegion,
  openGame,
  pagesIn,
  press,
  test,
} from './fixtures.ts';

test('a friend’s score is shown, heard, kept by a reload and compared at the win', async ({ page }) => {
  await openGame(page, '/weathervane?daily=2026-01-05&beat=40-unaided');
  await expect(liveRegion(page)).toContainText('score to beat: 40 moves.');
  await page.reload();
  await expect(page.locator('p', { hasText: 'score to beat: 40 moves.' }).first()).toBeVisible();
  while (!(await page.getByRole('button', { name: 'Copy result' }).isVisible())) {
    await press(page, 'h');
    await expect(liveRegion(page)).toHaveText(/Turn vane \d/);
    await press(page, 'Enter');
  }
  await expect(liveRegion(page)).toContainText(
    /par.*Your friend wins by taking no help: \d+ moves with help for you, 40 moves for them/,
  );
  await expectAccessible(page);
});

test('a game goes on in another browser with its marks and clock', async ({ page, browser }) => {
  await page.clock.install();
  await openGame(page, '/queener');
  await press(page, 'ArrowRight', 'x');
  await page.clock.runFor(61_000);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Continue elsewhere' }).click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expect(page.getByText('Another device cannot open it')).toBeVisible();
  await expectAccessible(page);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const other = await browser.newPage();
  await other.goto(link.slice(0, -9));
  await expect(other.getByRole('alert')).toContainText('damaged or cut short');
  await other.goto(link);
  await expect(gameArea(other)).toBeFocused();
  await expect(other.getByText(/^Time: 1:\d\d/)).toBeVisible();
  const marked = (on) => on.getByRole('gridcell').nth(1).getAttribute('aria-label');
  await press(page, 'Escape');
  expect(await marked(other)).toBe(await marked(page));
  await other.close();
});

for (const game of ['queener', 'weathervane', 'gemology']) {
  test(`${game}’s sheets hold the command’s boards, a sheet to a page`, async ({ page }) => {
    const order = { size: '6', difficulty: 'easy', count: '5', seed: 'class 4b' };
    await page.goto(`/print?${new URLSearchParams({ game, ...order, per: '4' })}`);
    const codes = page.getByRole('link', { name: /^QR code/ });
    await expect(codes).toHaveCount(5);
    const flags = Object.entries(order).flatMap(([name, value]) => [`--${name}`, value]);
    const printed = execFileSync(process.execPath, [
      '../cli/dist/parlour.js',
      'generate',
      game,
      '--json',
      ...flags,
    ]);
    expect(
      await codes.evaluateAll((all) => all.map(({ href }) => new URL(href).searchParams.get('board'))),
    ).toEqual(
      String(printed)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).board),
    );
    await page.getByLabel('Paper').selectOption(game === 'queener' ? 'Letter' : 'A4');
    // As the offer of an update does, once a service worker is there. It must not begin a page.
    await page.evaluate(() => document.body.append(document.createElement('div')));
    expect(await pagesIn(page)).toBe(3);
    await openGame(page, await codes.first().getAttribute('href'));
    expect(await pagesIn(page)).toBe(1);
  });
}

test('the printing page is reached from Levels, and names a bad count', async ({ page }) => {
  await openGame(page, '/weathervane');
  await page.getByRole('button', { name: 'Levels' }).click();
  await page.getByRole('button', { name: 'Print puzzles' }).click();
  await expect(page.getByRole('heading', { name: 'Answers' })).toBeVisible();
  await expect(page).toHaveURL(/game=weathervane.*seed=\w/);
  await expectAccessible(page);
  await page.getByLabel('Count').fill('101');
  await press(page, 'Enter');
  await expect(page.getByRole('alert')).toHaveText(
    'The count must be a whole number from 1 to 100, not “101”.',
  );
  await expect(page.getByRole('heading', { name: 'Answers' })).toBeHidden();
});

test('nothing on the print page moves as its sheets arrive', async ({ page }) => {
  await page.goto('/print?game=queener&size=10&count=12&seed=a');
  await expect(page.locator('.sheet').first()).toBeVisible();
  const shifts = await page.evaluate(async () => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map((shift) => shift.value);
  });
  expect(shifts).toEqual([]);
});

test('the first press on Print after typing prints the new sheets', async ({ page }) => {
  await page.addInitScript(() => {
    window.printed = [];
    window.print = () => window.printed.push(document.querySelectorAll('.sheet figure').length);
  });
  await page.goto('/print?game=queener&size=6&count=101&seed=a');
  for (const [count, printed] of [
    ['2', [4]],
    ['3', [4, 6]],
  ]) {
    await page.getByLabel('Count').fill(count);
    await page.getByRole('button', { name: 'Print', exact: true }).click({ force: true });
    await expect.poll(() => page.evaluate(() => window.printed)).toEqual(printed);
  }
});
