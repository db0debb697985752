// Measures the built site in Chromium. Name parts to run only those: `tsx bench/index.ts keys leaks`.
import { builtUpIsland } from '@parlour/island/bench';
import { formatMs, reportTarget, spreadOf } from '@parlour/play/bench';
import { chromium, type Page } from '@playwright/test';
import { chromiumLaunch } from '../scripts/browser.ts';
import { auditPage, withAuditBrowser, type Audit } from '../scripts/lighthouse.ts';
import { serveBuild } from '../scripts/serve.ts';
import { catalogue, dailyGames } from '../src/catalogue.ts';
import { largestBoards, openBoard } from './boards.ts';
import { SCRIPT_BUDGET_KB, scriptKilobytes } from './firstLoad.ts';
import { frameGaps, keyToPaint, longTasksDuring } from './latency.ts';
import { switchGames } from './leaks.ts';

const FRAME_MS = 1000 / 60;

const { url: site, stop } = await serveBuild();
const browser = await chromium.launch(chromiumLaunch());

async function inNewPage<Value>(work: (page: Page) => Promise<Value>): Promise<Value> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  // tsx wraps named functions in this helper, which those sent to the page then look for.
  await page.addInitScript('globalThis.__name = (value) => value');
  return work(page).finally(() => page.close());
}

async function size(): Promise<void> {
  for (const { id, title } of catalogue) {
    const kilobytes = await inNewPage((page) => scriptKilobytes(page, `${site}/${id}`));
    reportTarget(
      `${title}, script within ${SCRIPT_BUDGET_KB} kB`,
      `${kilobytes.toFixed(1)} kB`,
      kilobytes <= SCRIPT_BUDGET_KB,
    );
  }
}

async function keys(): Promise<void> {
  for (const board of largestBoards) {
    for (const reducedMotion of ['no-preference', 'reduce'] as const) {
      const name = `${board.name}, ${reducedMotion === 'reduce' ? 'motion reduced' : 'in motion'}`;
      await inNewPage(async (page) => {
        await page.emulateMedia({ reducedMotion });
        await board.open(page, site);
        await keyToPaint(page, board.keys, 40);
        const browserTools = await page.context().newCDPSession(page);
        for (const [rate, limit] of [
          [1, FRAME_MS],
          [4, 50],
        ]) {
          await browserTools.send('Emulation.setCPUThrottlingRate', { rate });
          const { median, p95 } = spreadOf(await keyToPaint(page, board.keys, 120));
          reportTarget(
            `${name}, key to paint at ${rate}× slower within ${formatMs(limit)}`,
            `p95 ${formatMs(p95)}, median ${formatMs(median)}`,
            p95 <= limit,
          );
        }
      });
    }
  }
}

async function tasks(): Promise<void> {
  for (const { id, title } of dailyGames) {
    await inNewPage(async (page) => {
      await page.goto(`${site}/${id}`);
      await page.getByRole('application').press('h');
      await page.getByRole('button', { name: 'Levels' }).click();
      await page.getByLabel('Seed').fill('bench');
      for (const select of await page.getByRole('combobox').all()) {
        await select.selectOption({ index: (await select.getByRole('option').count()) - 1 });
      }
      const cells = await page.locator('[role=gridcell]').count();
      // Found beforehand: a search by role is itself a long task of the page's.
      await page.getByRole('button', { name: 'New puzzle' }).focus();
      const long = await longTasksDuring(page, async () => {
        await page.keyboard.press('Enter');
        await page.waitForFunction((id) => document.getElementById(id), `cell-${cells}`);
        await page.keyboard.press('h');
        await page.waitForFunction(() =>
          /Turn|Revealed|Swap|Undo|Build/i.test(document.querySelector('[role=status] p')?.textContent ?? ''),
        );
      });
      reportTarget(
        `${title}, no task over 50 ms to make its largest board and solve it`,
        long.map(formatMs).join(', ') || 'none',
        long.length === 0,
      );
    });
  }
}

async function frames(): Promise<void> {
  for (const pace of ['usual', 'hurried'] as const) {
    const gaps = await inNewPage(async (page) => {
      await openBoard(page, `${site}/island`, { board: JSON.stringify(builtUpIsland(100, pace)) }, 576);
      await page.getByRole('button', { name: '4×' }).click();
      await frameGaps(page, 4000);
      return frameGaps(page, 10_000);
    });
    const rate = (1000 * gaps.length) / spreadOf(gaps).total;
    reportTarget(
      `Island, 60 frames a second at 4×, 100 carriers at the ${pace} pace`,
      rate.toFixed(1),
      rate >= 58,
    );
  }
}

async function leaks(): Promise<void> {
  const { before, after } = await inNewPage((page) => switchGames(page, site, 200));
  for (const kind of ['listeners', 'nodes', 'audioNodes', 'workers'] as const) {
    reportTarget(
      `200 switches leak no ${kind}`,
      `${before[kind]} → ${after[kind]}`,
      after[kind] <= before[kind],
    );
  }
  console.log(`       heap: ${before.heapKilobytes} kB → ${after.heapKilobytes} kB`);
}

function lighthouse(): Promise<void> {
  return withAuditBrowser(async (auditor) => {
    for (const path of ['/', ...catalogue.map(({ id }) => `/${id}`)]) {
      const runs: Audit[] = [];
      while (runs.length < 3) runs.push(await auditPage(auditor, site + path, 'light'));
      const { median } = spreadOf(runs.map(({ scores }) => scores.performance));
      const { worst } = spreadOf(runs.map(({ layoutShift }) => layoutShift));
      reportTarget(
        `${path}, Lighthouse 95 and no layout shift`,
        `${median}, shift ${worst.toFixed(3)}`,
        median >= 95 && worst === 0,
      );
    }
  });
}

const parts = Object.entries({ size, keys, tasks, frames, leaks, lighthouse });
const wanted = process.argv.slice(2);
try {
  const unknown = wanted.find((name) => !parts.some(([known]) => known === name));
  if (unknown)
    throw new Error(`There is no part "${unknown}". Choose from ${parts.map(([name]) => name).join(', ')}.`);
  for (const [name, run] of parts) if (wanted.length === 0 || wanted.includes(name)) await run();
} finally {
  await browser.close();
  await stop();
}
