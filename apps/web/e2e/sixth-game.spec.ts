// Follows docs/adding-a-game.md with `lamps/`, in a copy of the workspace, and plays what that builds.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveBuild } from '../scripts/serve.ts';
import { expect, gameArea, openGame, press } from './fixtures.ts';
import { button, joinRoom, makeRoom, test as base } from './players.ts';

const LISTS = [
  ['apps/web', 'src/catalogue.ts', "import { entry as lamps } from '@parlour/lamps/entry';"],
  ['apps/server', 'src/games.ts', "import { lamps } from '@parlour/lamps/text';"],
];

function edit(file, change) {
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

function buildWithLamps(root) {
  const filter = (path) => !/(^|[\\/])(node_modules|dist|\.git|\.turbo|test-results|reports)$/.test(path);
  cpSync(fileURLToPath(new URL('../../..', import.meta.url)), root, { recursive: true, filter });
  cpSync(join(root, 'apps/web/e2e/lamps'), join(root, 'packages/lamps'), { recursive: true });
  for (const [app, list, line] of LISTS) {
    edit(join(root, app, list), (text) => `${line}\n${text.replace('island]', 'island, lamps]')}`);
    edit(join(root, app, 'package.json'), (text) =>
      text.replace('"dependencies": {', '$&"@parlour/lamps": "workspace:*",'),
    );
  }
  const pnpm = (...args) =>
    execFileSync('npx', ['-y', 'pnpm@10.34.10', ...args], {
      cwd: root,
      stdio: ['ignore', 'inherit', 'inherit'],
    });
  pnpm('install', '--no-frozen-lockfile', '--prefer-offline');
  pnpm('--filter', 'lamps', '--filter', 'web', '--filter', 'cli', 'run', '/^(typecheck|build)$/');
  return join(root, 'apps/cli/dist/parlour.js');
}

const test = base.extend({
  command: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const root = mkdtempSync(join(tmpdir(), 'parlour-lamps-'));
      await provide(buildWithLamps(root));
      rmSync(root, { recursive: true });
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  server: async ({ command }, provide) => {
    const served = await serveBuild(command);
    await provide(served);
    await served.stop();
  },
});

// In one worker, so that it is built once.
test.describe.configure({ mode: 'default' });

test('a sixth game has a page, and a link that keeps its moves', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Start Lamps').click();
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'ArrowRight', 'Enter');
  await expect(page.getByRole('heading', { name: 'All out' })).toBeVisible();

  await openGame(page, '/lamps?board=11011');
  await press(page, 'Enter');
  await page.reload();
  await expect(page.getByText('Presses: 1')).toBeVisible();
  await expect(page.getByRole('gridcell', { name: /lit$/ })).toHaveCount(2);
  await page.goto('/lamps?board=12');
  await expect(page.getByRole('alert')).toContainText('A row is 3 to 12 ones and noughts.');
});

test('a sixth game is raced, and the server checks the win', async ({ newPlayer }) => {
  const [host, ann] = [await newPlayer(), await newPlayer()];
  await joinRoom(ann, await makeRoom(host, 'Host'), 'Ann');
  await button(host, 'New race').click();
  await button(host, 'Lamps').click();
  await button(host, 'Your own').click();
  await host.getByRole('textbox').fill('11011');
  await button(host, 'Start the race').click();
  await expect(gameArea(ann)).toBeFocused();
  await press(ann, 'Enter', 'End', 'Enter');
  await expect(ann.getByRole('heading', { name: 'You came 1st' })).toBeVisible();
});

test('a sixth game goes in a pack', async ({ page, command }) => {
  const input = JSON.stringify({ title: 'Lights out', puzzles: [{ game: 'lamps', board: '111' }] });
  await page.goto(String(execFileSync(process.execPath, [command, 'pack'], { input })).trim());
  await page.getByRole('link', { name: /Lamps · 3 lamps/ }).click();
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'ArrowRight', 'Enter', 'n');
  await expect(page.getByRole('heading', { name: 'Pack complete' })).toBeVisible();
});

test('a sixth game is printed, solved and generated', async ({ page, command }) => {
  const parlour = (input, ...args) =>
    JSON.parse(execFileSync(process.execPath, [command, ...args, '--json'], { input }));
  expect(parlour('0111', 'solve', 'lamps')).toMatchObject({ board: '0111', presses: [2] });
  const { board } = parlour('', 'generate', 'lamps', '--size', '9', '--difficulty', 'hard', '--seed', 'a');

  await page.goto('/print?game=lamps&size=9&difficulty=hard&count=1&seed=a');
  await expect(page.getByRole('img', { name: `Lamps: ${board}` })).toHaveCount(2);
});
