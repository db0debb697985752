import { builtUpIsland } from '@parlour/island/bench';
import { formatMs, reportTarget, spreadOf } from '@parlour/play/bench';
import { chromium } from '@playwright/test';
import { chromiumLaunch } from './browser.ts';
import { serveBuild } from './serve.ts';

const WARM_UP_MS = 4000;
const WATCH_MS = 10_000;

/** Runs in the page: the time from each frame to the next. */
async function frameGaps(ms: number): Promise<number[]> {
  const times = [await new Promise(requestAnimationFrame)];
  while (times[times.length - 1] - times[0] < ms) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, at) => time - times[at]);
}

const served = await serveBuild();
const browser = await chromium.launch(chromiumLaunch());
try {
  for (const pace of ['usual', 'hurried'] as const) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    await page.goto(`${served.url}/island`);
    await page.getByRole('application').waitFor();
    // The link is too long for a request, so the page goes there by itself.
    const query = `?${new URLSearchParams({ board: JSON.stringify(builtUpIsland(100, pace)) })}`;
    await page.evaluate((address) => history.pushState(null, '', address), query);
    await page.getByText('Goal: 1000000').waitFor();
    await page.getByRole('button', { name: '4×' }).click();
    await page.waitForTimeout(WARM_UP_MS);
    const gaps = await page.evaluate(frameGaps, WATCH_MS);
    const { total, p95 } = spreadOf(gaps);
    const rate = (1000 * gaps.length) / total;
    const figure = `${rate.toFixed(1)} a second, p95 ${formatMs(p95)}`;
    reportTarget(`60 frames a second at 4×, 100 carriers at the ${pace} pace`, figure, rate >= 58);
    await page.close();
  }
} finally {
  await browser.close();
  await served.stop();
}
