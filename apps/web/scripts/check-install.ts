// Installs Parlour outside the checkout, from `npm pack` and from this repository's git URL (so from
// what is committed), and checks that `parlour solve` solves `parlour serve` plays, and the library's documented examples run.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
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

/** Each example must type-check, and print what its comments say. */
function checkLibrary(folder: string): void {
  const page = readFileSync(new URL('docs/programming/library.md', checkout), 'utf8');
  const examples = [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  const imported = new Set(examples.flatMap((code) => code.match(/(?<='parlour\/)\w+/g) ?? []));
  const built = readdirSync(join(folder, 'node_modules/parlour/packages'));
  deepStrictEqual([...imported].sort(), built.sort());
  for (const [at, code] of examples.entries()) {
    const said = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`).join('');
    const printed = execFileSync(process.execPath, ['--input-type=module'], {
      cwd: folder,
      input: code,
      encoding: 'utf8',
    });
    deepStrictEqual(printed, said);
    writeFileSync(join(folder, `example-${at}.mts`), code);
  }
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--useUnknownInCatchVariables', 'false'];
  const files = examples.map((_, at) => `example-${at}.mts`);
  execFileSync(fileURLToPath(new URL('node_modules/.bin/tsc', checkout)), [...flags, ...files], {
    cwd: folder,
    stdio: 'inherit',
  });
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
  checkLibrary(folder);
  await checkPlays(command);
  console.log(`Installed from ${name}: it solves, plays and serves as a library.`);
}

try {
  npm(checkout, 'pack', '--pack-destination', scratch);
  await checkInstall('pack', join(scratch, readdirSync(scratch)[0]));
  await checkInstall('git', `git+${checkout.href.replace(/\/$/, '')}`);
} finally {
  rmSync(scratch, { recursive: true });
}
