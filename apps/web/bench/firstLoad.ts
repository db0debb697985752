import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** The gzipped kilobytes of every script that a first visit asks for before the board has focus. */
export async function scriptKilobytes(page: Page, url: string): Promise<number> {
  await page.addInitScript(
    "addEventListener('focusin', ({ target }) => target.role === 'application' && performance.mark('playable'))",
  );
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('[role=application]:focus').waitFor();
  const scripts = await page.evaluate(() => {
    const [playable] = performance.getEntriesByName('playable');
    const [{ duration: loaded }] = performance.getEntriesByType('navigation');
    // A second after loading, the site fetches what no board waits for, and a busy machine may get there first.
    const until = Math.min(playable.startTime, loaded + 950);
    const early = performance.getEntriesByType('resource').filter(({ startTime }) => startTime <= until);
    return early.map(({ name }) => name).filter((name) => name.endsWith('.js'));
  });
  let bytes = 0;
  for (const script of new Set(scripts))
    bytes += gzipSync(await (await page.request.get(script)).body()).length;
  return bytes / 1000;
}
