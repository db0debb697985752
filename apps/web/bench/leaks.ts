import { report } from '@parlour/play/bench';
import type { Page } from '@playwright/test';
import { catalogue } from '../src/catalogue.ts';
import type { Stage } from './stage.ts';

type Census = Record<'listeners' | 'nodes' | 'audioNodes' | 'workers' | 'heapKilobytes', number>;

/** Opens a game from Home, makes a sound, starts its worker if it has one, and quits. */
async function visit(page: Page, title: string): Promise<void> {
  await page.getByRole('button', { name: new RegExp(`^(Start|Continue) ${title}`) }).dispatchEvent('click');
  await page.waitForFunction(() => document.activeElement?.role === 'application');
  for (const key of ['h', 'm', 'm']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Quit' }).dispatchEvent('click');
}

async function takeCensus(page: Page): Promise<Census> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { metrics } = await devtools.send('Performance.getMetrics');
  await devtools.detach();
  const metric = (wanted: string): number => metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
  return {
    listeners: metric('JSEventListeners'),
    nodes: metric('Nodes'),
    audioNodes: metric('AudioHandlers'),
    workers: page.workers().length,
    heapKilobytes: Math.round(metric('JSHeapUsedSize') / 1000),
  };
}

/** What is alive on Home before and after switching games. A leaked world would crash the seventeenth. */
async function switchGames(
  page: Page,
  site: string,
  switches: number,
): Promise<{ before: Census; after: Census }> {
  async function tour(count: number): Promise<Census> {
    for (let done = 0; done < count; done++) await visit(page, catalogue[done % catalogue.length].title);
    // The last tones must have ended before they can be collected.
    await page.waitForTimeout(1500);
    return takeCensus(page);
  }
  await page.goto(site);
  await page.locator('#still').waitFor({ state: 'detached' });
  // The first rounds fetch drawings, whose nodes the browser then keeps.
  return { before: await tour(catalogue.length * 4), after: await tour(switches) };
}

export async function leaks({ site, inNewPage }: Stage): Promise<void> {
  const { before, after } = await inNewPage((page) => switchGames(page, site, 200));
  for (const kind of ['listeners', 'nodes', 'audioNodes', 'workers'] as const) {
    report(`${kind}, over 200 switches`, `${before[kind]} → ${after[kind]}`);
  }
  console.log(`heap: ${before.heapKilobytes} kB → ${after.heapKilobytes} kB`);
}
