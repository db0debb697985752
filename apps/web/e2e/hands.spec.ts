import { cursorName, expect, gameArea, liveRegion, openGame, press, test } from './fixtures.ts';

const ringed = (page) => page.locator('[data-ringed]');

/** What the frame is round, as a player would read it. */
const framed = (page) =>
  ringed(page).evaluateAll((parts) =>
    parts.map((part) => part.ariaLabel ?? (part.labels?.[0] ?? part).textContent),
  );

test('a gamepad plays every game, and works menus, fields and pages', async ({ page }) => {
  const BUTTONS = {
    a: 0,
    b: 1,
    x: 2,
    next: 5,
    undo: 6,
    select: 8,
    start: 9,
    up: 12,
    down: 13,
    left: 14,
    right: 15,
  };
  // Each reading takes one state from the queue, so no press is missed or held, however slow the frames.
  await page.addInitScript(() => {
    window.states = [];
    navigator.getGamepads = () => {
      const held = window.states.shift();
      const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === held }));
      return [window.isPlugged ? { mapping: 'standard', buttons, axes: [0, 0] } : null];
    };
  });
  async function push(...names) {
    const states = names.flatMap((name) => [BUTTONS[name], -1, -1]);
    await page.evaluate((more) => window.states.push(...more), states);
    await page.waitForFunction(() => window.states.length === 0);
  }
  async function choose(name, way = 'next') {
    for (let left = 80; left > 0 && !name.test((await framed(page))[0] ?? ''); left--) await push(way);
    expect((await framed(page))[0]).toMatch(name);
    await push('a');
  }
  async function plugInAt(address) {
    await openGame(page, address);
    await page.evaluate(() => (window.isPlugged = dispatchEvent(new Event('gamepadconnected'))));
    await expect(page.locator('.hand-ring')).toBeAttached();
  }

  await plugInAt('/weathervane');
  await push('a');
  await expect(page.getByText('Moves: 1')).toBeVisible();
  await plugInAt('/queener');
  await push('down', 'right', 'x');
  expect(await cursorName(page)).toMatch(/^Row 2, column 2, .*(crossed|marked|X)/);
  await plugInAt('/gemology?board=RE-ER-RE&swaps=5');
  await push('a', 'right', 'a');
  await expect(page.getByText('Swaps: 1 of 5')).toBeVisible();
  await plugInAt('/fred');
  await push('a');
  await expect(liveRegion(page)).toContainText('Your turn');

  await plugInAt('/island');
  await choose(/^Sawmill/);
  await push('up', 'a');
  expect(await cursorName(page)).toMatch(/^8,7 Sawmill 1/);
  await push('undo', 'start');
  await expect(
    page.getByRole('dialog', { name: 'Menu' }).getByRole('link', { name: 'Settings' }),
  ).toBeVisible();
  await push('b');
  await expect(gameArea(page)).toBeFocused();
  await expect(page.getByText('Gold: 300')).toBeVisible();

  await push('select');
  await expect(page.getByRole('combobox')).toBeFocused();
  await push('a');
  for (const letter of 'set') await choose(new RegExp(`^${letter}$`), letter === 'e' ? 'left' : 'right');
  await choose(/^Done$/, 'right');
  await expect(page.getByRole('combobox')).toHaveValue('set');
  await choose(/^Settings/, 'down');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings');
  await choose(/^Dark$/);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('two switches play by rows and cells, and one is waited for by Fred', async ({ page }) => {
  async function choose(name) {
    for (let left = 80; left > 0; left--) {
      const parts = await framed(page);
      const isWithin = parts.some((part) => name.test(part));
      await press(page, isWithin ? 'Enter' : 'Space');
      if (isWithin && parts.length === 1) return;
    }
    throw new Error(`The frame never came to ${name}`);
  }
  async function arrive(address) {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.locator('main [data-ringed]').first()).toBeAttached();
  }

  await page.goto('/settings');
  await expect(page.locator('.hand-ring')).toHaveCount(0);
  await page.getByRole('button', { name: 'Two switches' }).click();
  await expect(ringed(page).first()).toBeAttached();
  await choose(/^Home$/);
  await expect(page.getByRole('button', { name: 'Start Queener' })).toBeEnabled();
  await choose(/^Start Queener/);
  await expect(gameArea(page)).toBeFocused();
  await choose(/^Row 2, column 3,/);
  await choose(/^Mark or clear/);
  await expect.poll(() => cursorName(page)).toMatch(/^Row 2, column 3, .*(crossed|marked|X)/);

  // The table shows only its lowest rows, and the frame begins with those.
  await arrive('/gemology');
  expect(await framed(page)).toEqual([
    expect.stringMatching(/^Row 5, column 1/),
    expect.stringMatching(/^Row 5, column 2/),
  ]);

  await page.clock.install();
  await arrive('/settings');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await choose(/^One switch$/);
  await page.getByLabel('Time on each row or cell').selectOption('3');
  await page.getByRole('button', { name: 'Home' }).click();
  await page.clock.resume();
  await page.getByRole('button', { name: /Fred/ }).first().click();
  await expect(gameArea(page)).toBeFocused();
  await page.clock.pauseAt(Date.now() + 7_200_000);

  /** Lets the frame move by itself until it is round that alone, pressing the switch on the way in. */
  async function waitToChoose(name) {
    for (let left = 40; left > 0; left--) {
      await page.clock.runFor(100);
      const parts = await framed(page);
      if (!parts.some((part) => name.test(part))) await page.clock.fastForward(5000);
      else await press(page, 'Space');
      if (parts.length === 1 && name.test(parts[0])) return;
    }
    throw new Error(`The frame never came to ${name}`);
  }
  await waitToChoose(/^Red$/);
  const lit = page.locator('[data-lit=true]');
  while ((await lit.count()) === 0) await page.clock.runFor(100);
  const colour = await lit.getAttribute('aria-label');
  await expect(ringed(page)).toHaveCount(0);
  await page.clock.runFor(1000);
  await expect(liveRegion(page)).toContainText('Your turn');
  await page.clock.fastForward('30:00');
  const before = await framed(page);
  await page.clock.runFor(2500);
  expect(await framed(page)).toEqual(before);
  await waitToChoose(new RegExp(`^${colour}$`));
  await expect(page.getByText('Length: 2')).toBeVisible();
});
