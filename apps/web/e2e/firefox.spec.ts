import { launch } from 'puppeteer-core';
import { findProgram } from '../scripts/browser.ts';
import { FIRST_MOVES } from './firstMoves.ts';
import { expect, test } from './fixtures.ts';

// Playwright drives only its own build of Firefox; Puppeteer drives the one that people have.
test('every game takes a move in Firefox', async ({ site }) => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX_PATH', ['firefox', 'firefox-esr']),
    timeout: 120_000,
  });
  try {
    const errors = [];
    for (const [address, keys, words] of FIRST_MOVES) {
      // A tab each, as leaving a page cuts short its requests, which Firefox may report as errors.
      const page = await browser.newPage();
      page.on('pageerror', (error) => errors.push(String(error)));
      await page.goto(site + address);
      await page.waitForSelector('[role=application]:focus');
      const cellWidth = await page.$eval('[role=gridcell]', (cell) => cell.getBoundingClientRect().width);
      expect(cellWidth, address).toBeGreaterThan(15);
      for (const key of keys) await page.keyboard.press(key);
      await expect.poll(() => page.$eval('main', (main) => main.textContent)).toContain(words);
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
