// The site with nothing stored, and after 10 and 100 years of five dailies a day. Each has a profile on the disk.
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addDays, localDay } from '@parlour/play';
import { formatMs, report, spreadOf } from '@parlour/play/bench';
import { chromium, type Page } from '@playwright/test';
import { binOf } from '../../../packages/play/src/storage/keys.ts';
import { chromiumLaunch } from '../scripts/browser.ts';
import { markBoard, whenMarked } from './firstBoard.ts';
import { keyToPaint } from './latency.ts';
import { recordsOfYear, weekOfWins, type Stored, type Win } from './lifeRecords.ts';
import type { Stage } from './stage.ts';

const RUNS = 5;

/** Each page, and what is on it once it is alive. */
const VISITS = {
  Home: ['/', '#today'],
  'A first board': ['/queener', '[role=gridcell]'],
  Statistics: ['/statistics', 'main dd'],
};

const NO_STATISTICS = 'main .peer:empty';

const today = localDay(new Date());
const thisYear = Number(today.slice(0, 4));
const daysIn = (years: number): number => Math.round(years * 365.25);
const yearsBack = (years: number): number[] =>
  Array.from({ length: years + 2 }, (_, ago) => thisYear - ago).reverse();

async function importYears(
  page: Page,
  week: Record<string, Win[]>,
  years: number,
  file: string,
): Promise<void> {
  const from = addDays(today, -daysIn(years));
  const records = yearsBack(years).flatMap((year) => recordsOfYear(week, year, from, today));

  writeFileSync(
    file,
    JSON.stringify({ format: 'parlour-export', version: 3, records: Object.fromEntries(records) }),
  );
  const began = performance.now();
  await page.getByLabel('Import a file').setInputFiles(file);
  const steps = await page.evaluate(async () => {
    const seen = new Set<number | undefined>();
    while (!/Imported/.test(document.body.textContent ?? '')) {
      const problem = document.querySelector('[role=alert]')?.textContent;
      if (problem) throw new Error(problem);
      seen.add(document.querySelector('progress')?.value);
      await new Promise(requestAnimationFrame);
    }
    return [...seen].filter(Boolean).length;
  });
  const ms = performance.now() - began;
  report(
    `Importing ${years} years`,
    `${formatMs(ms)} for ${records.length} records in ${(statSync(file).size / 1e6).toFixed(0)} MB, with ${steps} steps of progress shown`,
  );
}

/** Runs in the page. Stores them as the shelf does once they are cold. */
function storeCold(records: Stored[], bin: typeof binOf): Promise<unknown> {
  return new Promise((resolve, reject) =>
    indexedDB.open('parlour /').addEventListener('success', ({ target }) => {
      const db = (target as IDBOpenDBRequest).result;
      const transaction = db.transaction(['records', 'notes'], 'readwrite', { durability: 'relaxed' });
      const store = transaction.objectStore('records');
      const rows = records.map(([key, envelope]) => ({
        key,
        versions: [{ seen: { bench: 1 }, text: JSON.stringify(envelope) }],
        unsent: 1,
      }));
      const bins = new Map<string, typeof rows>();
      for (const row of rows) if (!bins.get(bin(row.key))?.push(row)) bins.set(bin(row.key), [row]);
      for (const [key, some] of bins)
        store.get(key).addEventListener('success', (found) =>
          store.put({
            key,
            rows: [...((found.target as IDBRequest).result?.rows ?? []), ...some],
            unsent: 1,
          }),
        );
      transaction.objectStore('notes').put('yes', 'hasCold');
      transaction.addEventListener('complete', () => resolve(db.close()));
      transaction.addEventListener('abort', () => reject(transaction.error));
    }),
  );
}

/** All but the last year go straight into IndexedDB. That is imported, which leaves the latest records hot. */
async function seedYears(page: Page, week: Record<string, Win[]>, years: number): Promise<void> {
  const span = [addDays(today, -daysIn(years)), addDays(today, -daysIn(1))].map((day) => `'${day}'`);
  const all = yearsBack(years);
  const ofYear = `(year) => (${recordsOfYear})(${JSON.stringify(week)}, year, ${span})`;
  while (all.length > 0)
    await page.evaluate(`(${storeCold})([${all.splice(0, 34)}].flatMap(${ofYear}), ${binOf})`);
  await page.reload();
  const last = yearsBack(1).flatMap((year) => recordsOfYear(week, year, addDays(today, -daysIn(1)), today));
  const file = JSON.stringify({ format: 'parlour-export', version: 3, records: Object.fromEntries(last) });
  await page
    .getByLabel('Import a file')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(file) });
  await page.getByText('Imported').first().waitFor();
}

/** The figures mean nothing unless the site takes the records for what they are. */
async function checkLifetime(page: Page, site: string, years: number): Promise<void> {
  await page.goto(site);
  await page
    .getByText(`${daysIn(years)}-day streak`)
    .nth(3)
    .waitFor();
  for (const game of ['weathervane', 'queener', 'gemology', 'island']) {
    await page.goto(`${site}/${game}?daily=${addDays(today, 9 - daysIn(years))}`);
    // Gemology sets a won table up again.
    await (
      game === 'gemology' ? page.getByRole('application') : page.getByRole('button', { name: 'Copy result' })
    ).waitFor();
    if (await page.getByRole('alert').count()) throw new Error(`${game} could not read its record.`);
  }
}

export async function lifetime({ site }: Stage): Promise<void> {
  const week = weekOfWins();
  const folder = mkdtempSync(join(tmpdir(), 'parlour-lifetime-'));
  const lives = [];
  try {
    for (const years of [0, 10, 100]) {
      const options = { ...chromiumLaunch(), serviceWorkers: 'block' } as const;
      const context = await chromium.launchPersistentContext(join(folder, `${years}`), options);
      const [page] = context.pages();
      lives.push({ years, context, page, times: {} as Record<string, number[]> });
      // Only catches a hang: a century's almanacs are made in one go.
      page.setDefaultTimeout(180_000);
      await page.addInitScript('globalThis.__name = (value) => value');
      await page.goto(`${site}/settings`);
      await page.getByLabel('Import a file').waitFor();
      if (years === 10) await importYears(page, week, years, join(folder, 'export.json'));
      if (years === 100) await seedYears(page, week, years);
      if (years > 0) await checkLifetime(page, site, years);
      const marks = Object.values(VISITS).map(([, mark]) => mark);
      await page.addInitScript(markBoard, [...marks, ...(years === 0 ? [NO_STATISTICS] : [])].join());
      await page.goto('about:blank');
    }

    // In turns, so that a slow spell of the machine falls on all alike. The first fills the browser's cache.
    for (let run = 0; run <= RUNS; run++)
      for (const [name, [path]] of Object.entries(VISITS))
        for (const { page, times } of lives) {
          await page.goto(site + path, { waitUntil: 'commit' });
          const ms = await whenMarked(page);
          if (run > 0) (times[name] ??= []).push(ms);
          if (path === '/queener') (times['A move'] ??= []).push(...(await keyToPaint(page, ['x'], 6)));
          await page.goto('about:blank');
        }

    for (const name of Object.keys(lives[0].times)) {
      const medians = lives.map(({ times }) => spreadOf(times[name]).median);
      report(name, `${medians.map(formatMs).join(', ')} after 0, 10 and 100 years`);
    }
  } finally {
    await Promise.all(lives.map(({ context }) => context.close()));
    rmSync(folder, { recursive: true });
  }
}
