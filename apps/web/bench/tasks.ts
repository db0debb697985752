import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatMs, report } from '@parlour/play/bench';
import { phoneScreenshot } from '@parlour/queener/bench';
import type { Page } from '@playwright/test';
import { dailyGames } from '../src/catalogue.ts';
import { longTasksDuring } from './latency.ts';
import type { Stage } from './stage.ts';

// Waits are for plain conditions, and controls are found beforehand: a search by role is itself a long task.
const cellDrawn = (page: Page, index: number): Promise<unknown> =>
  page.waitForFunction((id) => document.getElementById(id), `cell-${index}`);

async function makeAndSolve(page: Page, url: string): Promise<number[]> {
  await page.goto(url);
  await page.getByRole('application').press('h');
  await page.getByRole('button', { name: 'Levels' }).click();
  await page.getByText('Endless puzzles').click();
  await page.getByLabel('Seed').fill('bench');
  // Counted afresh each time, as a large size may take a later choice away.
  for (let at = 0; at < (await page.getByRole('combobox').count()); at++) {
    const select = page.getByRole('combobox').nth(at);
    await select.selectOption({ index: (await select.getByRole('option').count()) - 1 });
  }
  const cells = await page.locator('[role=gridcell]').count();
  await page.getByRole('button', { name: 'New puzzle' }).focus();
  return longTasksDuring(page, async () => {
    await page.keyboard.press('Enter');
    await cellDrawn(page, cells);
    const greeting = await page.evaluateHandle(() => document.querySelector('[role=status] p'));
    await page.keyboard.press('h');
    await page.waitForFunction((before) => {
      const said = document.querySelector('[role=status] p');
      return said !== before && /Turn|Revealed|Swap|Undo|Build/i.test(said?.textContent ?? '');
    }, greeting);
  });
}

async function readPicture(page: Page, url: string, png: Uint8Array, cells: number): Promise<number[]> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  // Given as a file on disk, as bytes would be decoded by a script in the page.
  const path = join(folder, 'screenshot.png');
  writeFileSync(path, png);
  await page.goto(url);
  await page.getByRole('application').press('i');
  const chooser = await page.getByLabel('Choose a screenshot').elementHandle();
  return longTasksDuring(page, async () => {
    await chooser?.setInputFiles(path);
    await cellDrawn(page, cells - 1);
  }).finally(() => rmSync(folder, { recursive: true }));
}

function reportLong(label: string, long: number[]): void {
  report(label, long.map(formatMs).join(', ') || 'none');
}

export async function tasks({ site, inNewPage }: Stage): Promise<void> {
  for (const { id, title } of dailyGames) {
    const long = await inNewPage((page) => makeAndSolve(page, `${site}/${id}`));
    reportLong(`${title}, tasks over 50 ms to make its largest board and solve it`, long);
  }
  const { png, side } = phoneScreenshot();
  const long = await inNewPage((page) => readPicture(page, `${site}/queener`, png, side ** 2));
  reportLong(`Queener, tasks over 50 ms to read a phone’s screenshot of a ${side}×${side} board`, long);
}
