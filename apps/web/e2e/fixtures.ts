import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { serveBuild } from '../scripts/serve.ts';

export { expect };

/** Serves the production build, and fails a test whose page throws or logs an error it was not told to expect. */
export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const served = await serveBuild();
      await provide(served.url);
      await served.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, provide) => provide(site),
  expectedErrors: [null, { option: true }],
  page: async ({ page, expectedErrors }, provide) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await provide(page);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const gameArea = (page) => page.getByRole('application', { name: 'Game' });

export const liveRegion = (page) => page.getByRole('status');

export async function openGame(page, address) {
  await page.goto(address);
  await expect(gameArea(page)).toBeFocused();
}

/**
 * Taps each target as a slow phone hears quick taps: the first click arrives while the last finger is
 * down. The events carry their own times, so a busy machine cannot part them.
 */
export async function tapQuickly(page, ...targets) {
  const boxes = await Promise.all(targets.map((target) => target.boundingBox()));
  const touches = boxes.flatMap(({ x, y, width, height }) => [
    { type: 'touchStart', touchPoints: [{ x: x + width / 2, y: y + height / 2 }] },
    { type: 'touchEnd', touchPoints: [] },
  ]);
  await page.evaluate(() => {
    const stall = () => {
      for (const until = performance.now() + 200; performance.now() < until;);
    };
    addEventListener('pointerdown', stall, { once: true });
    window.hasClicked = false;
    addEventListener('click', () => (window.hasClicked = true), { once: true, capture: true });
  });
  const devtools = await page.context().newCDPSession(page);
  const began = Date.now() / 1000 - 0.06 * touches.length;
  const send = (touch, at) =>
    devtools.send('Input.dispatchTouchEvent', { ...touch, timestamp: began + 0.06 * at });
  await Promise.all(touches.slice(0, -1).map(send));
  await page.waitForFunction(() => window.hasClicked);
  await send(touches.at(-1), touches.length - 1);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** What a screen reader says of the cell under the cursor. */
export const cursorName = (page) =>
  gameArea(page).evaluate((area) =>
    document.getElementById(area.getAttribute('aria-activedescendant')).getAttribute('aria-label'),
  );

/** Runs axe on the page as it stands, and again in the dark for what colours can change. */
export async function expectAccessible(page, schemes = ['light', 'dark']) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const [colorScheme, options] of [
    ['light', { rules: { 'target-size': { enabled: true } } }],
    ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
  ]) {
    if (!schemes.includes(colorScheme)) continue;
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = await page.evaluate(
      async (given) => (await window.axe.run({ ...given, resultTypes: ['violations'] })).violations,
      options,
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `axe in ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}

export async function expectNoPageScroll(page) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
}

export const pagesIn = async (page) =>
  (await page.pdf({ preferCSSPageSize: true })).toString('latin1').match(/\/Type \/Page\b/g).length;
