import type { Page } from '@playwright/test';

const PAUSE_MS = 80;

/** Runs in the page. A message posted from a frame's callback arrives once that frame has been painted. */
function watchKeys(): { times: number[]; stop(): void } {
  const times: number[] = [];
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener('message', ({ data: pressedAt }) => times.push(performance.now() - pressedAt));
  port1.start();
  function onKey({ key, timeStamp }: KeyboardEvent): void {
    if (key !== 'Shift') requestAnimationFrame(() => port2.postMessage(timeStamp));
  }
  addEventListener('keydown', onKey, { capture: true });
  return { times, stop: () => removeEventListener('keydown', onKey, { capture: true }) };
}

/** The milliseconds from each key press to the end of the next frame's painting. */
export async function keyToPaint(page: Page, keys: string[], presses: number): Promise<number[]> {
  const watch = await page.evaluateHandle(watchKeys);
  for (let count = 0; count < presses; count++) {
    await page.keyboard.press(keys[count % keys.length]);
    await page.waitForTimeout(PAUSE_MS);
  }
  await page.waitForFunction(([{ times }, count]) => times.length === count, [watch, presses] as const);
  return watch.evaluate(({ times, stop }) => {
    stop();
    return times;
  });
}

/** The main thread's tasks of over 50 ms while `work` runs. */
export async function longTasksDuring(page: Page, work: () => Promise<void>): Promise<number[]> {
  const durations = await page.evaluateHandle(() => {
    const found: number[] = [];
    new PerformanceObserver((list) =>
      found.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return found;
  });
  await work();
  await page.waitForTimeout(500);
  return durations.jsonValue();
}

/** The time from each frame to the next. */
export function frameGaps(page: Page, ms: number): Promise<number[]> {
  return page.evaluate(async (span) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times[times.length - 1] - times[0] < span) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, at) => time - times[at]);
  }, ms);
}
