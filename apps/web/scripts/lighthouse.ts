import lighthouse from 'lighthouse';
import { launch, type Browser } from 'puppeteer-core';
import { chromiumLaunch } from './browser.ts';

export const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'] as const;

export interface Audit {
  scores: Record<(typeof CATEGORIES)[number], number>;
  layoutShift: number;
  html: string;
  json: string;
}

export async function withAuditBrowser<Value>(work: (browser: Browser) => Promise<Value>): Promise<Value> {
  const browser = await launch(chromiumLaunch());
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** One run of Lighthouse's default, a simulated mid-range phone, on a first visit. */
export async function auditPage(
  browser: Browser,
  url: string,
  theme: 'light' | 'dark',
  wanted: readonly string[] = CATEGORIES,
): Promise<Audit> {
  const context = await browser.createBrowserContext();
  try {
    const page = await context.newPage();
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: theme }]);
    const result = await lighthouse(
      url,
      { output: ['html', 'json'], onlyCategories: [...wanted] },
      undefined,
      page,
    );
    if (!result || result.lhr.runtimeError)
      throw new Error(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);
    const { categories, audits } = result.lhr;
    const scores = Object.fromEntries(
      wanted.map((category) => [category, Math.round((categories[category].score ?? 0) * 100)]),
    );
    const [html, json] = result.report;
    return {
      scores: scores as Audit['scores'],
      layoutShift: audits['cumulative-layout-shift']?.numericValue ?? 0,
      html,
      json,
    };
  } finally {
    await context.close();
  }
}
