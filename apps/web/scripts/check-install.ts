// Installs Parlour outside the checkout, from `npm pack` and from this repository's git URL (so from
// what is committed), and checks that `parlour solve` solves and `parlour serve` plays.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumLaunch } from './browser.ts';
import { serveBuild } from './serve.ts';

const checkout = new URL('../../..', import.meta.url);
const scratch = mkdtempSync(join(tmpdir(), 'parlour-install-'));

// What pnpm tells its own scripts would make npm, and Parlour's `prepare`, think that they run under it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm|pnpm)_(config_user_agent|config_verify|package|lifecycle|command|execpath)/i.test(name),
  ),
);

function npm(cwd: string | URL, ...args: string[]): void {
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] });
}

async function checkPlays(command: string): Promise<void> {
  const served = await serveBuild(command);
  const browser = await chromium.launch(chromiumLaunch());
  try {
    const page = await browser.newPage();
    await page.goto(`${served.url}/weathervane`);
    await page.getByRole('application').press('Enter');
    await page.getByText('Moves: 1').waitFor();
    deepStrictEqual((await fetch(`${served.url}/api/standings`)).status, 200);
  } finally {
    await browser.close();
    await served.stop();
  }
}

async function checkInstall(name: string, source: string): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', source);
  const command = join(folder, 'node_modules/.bin/parlour');
  const input = '{"start":[7,6],"links":[[1],[]],"target":0}';
  const answer = execFileSync(command, ['solve', 'weathervane', '--json'], { input, encoding: 'utf8' });
  deepStrictEqual(JSON.parse(answer).turns, [0, 1]);
  await checkPlays(command);
  console.log(`Installed from ${name}: it solves and plays.`);
}

try {
  npm(checkout, 'pack', '--pack-destination', scratch);
  await checkInstall('pack', join(scratch, readdirSync(scratch)[0]));
  await checkInstall('git', `git+${checkout.href.replace(/\/$/, '')}`);
} finally {
  rmSync(scratch, { recursive: true });
}
