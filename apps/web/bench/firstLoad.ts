import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';

export const SCRIPT_BUDGET_KB = 115;

/** The gzipped kilobytes of every script that a first visit asks for before the board has focus. */
export async function scriptKilobytes(page: Page, url: string): Promise<number> {
  const scripts: Response[] = [];
  const note = (response: Response): unknown => response.url().endsWith('.js') && scripts.push(response);
  page.on('response', note);
  await page.goto(url, { waitUntil: 'commit' });
  await page.locator('[role=application]:focus').waitFor();
  page.off('response', note);
  const sizes = new Map<string, number>();
  for (const script of scripts) sizes.set(script.url(), gzipSync(await script.body()).length);
  return [...sizes.values()].reduce((sum, size) => sum + size, 0) / 1000;
}
