// Measures the built site in Chromium. Name parts to run only those: `pnpm bench keys leaks`.
import { report } from '@parlour/play/bench';
import { chromium, type Page } from '@playwright/test';
import { chromiumLaunch } from '../scripts/browser.ts';
import { serveBuild } from '../scripts/serve.ts';
import { catalogue } from '../src/catalogue.ts';
import { first } from './firstBoard.ts';
import { scriptKilobytes } from './firstLoad.ts';
import { frames } from './frames.ts';
import { keys } from './keys.ts';
import { leaks } from './leaks.ts';
import { lesson } from './lesson.ts';
import { lifetime } from './lifetime.ts';
import { lighthouse } from './lighthouse.ts';
import { tasks } from './tasks.ts';

const { url: site, stop } = await serveBuild();
const launch = chromiumLaunch();
// The peer's page asks other hosts for analytics and comments.
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';
const browser = await chromium.launch({ ...launch, args: [...launch.args, LOOPBACK_ONLY] });

async function inNewPage<Value>(work: (page: Page) => Promise<Value>): Promise<Value> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  // tsx wraps named functions in this helper, which those sent to the page then look for.
  await page.addInitScript('globalThis.__name = (value) => value');
  return work(page).finally(() => page.close());
}

async function size(): Promise<void> {
  for (const { id, title } of catalogue) {
    const kilobytes = await inNewPage((page) => scriptKilobytes(page, `${site}/${id}`));
    report(`${title}, script`, `${kilobytes.toFixed(1)} kB`);
  }
}

const parts = Object.entries({ first, size, keys, tasks, frames, leaks, lifetime, lesson, lighthouse });
const wanted = process.argv.slice(2);
try {
  const unknown = wanted.find((name) => !parts.some(([known]) => known === name));
  if (unknown)
    throw new Error(`There is no part "${unknown}". Choose from ${parts.map(([name]) => name).join(', ')}.`);
  for (const [name, run] of parts)
    if (wanted.length === 0 || wanted.includes(name)) await run({ site, inNewPage });
} finally {
  await browser.close();
  await stop();
}
