import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { chromiumLaunch } from '../scripts/browser.ts';
import { expectNothingTooSmall } from './fit.ts';
import { expect, expectAccessible, gameArea, liveRegion, PHONE, press } from './fixtures.ts';
import { button, joinRoom, makeRoom, test } from './players.ts';

// By this name the test's own server is no secure context, as a laptop's address in a classroom is not.
const LAPTOP = 'laptop.test';
const launch = chromiumLaunch('chromium-headless-shell');
test.use({
  launchOptions: { ...launch, args: [...launch.args, `--host-resolver-rules=MAP ${LAPTOP} 127.0.0.1`] },
  baseURL: ({ server }, provide) => provide(server.url.replace('127.0.0.1', LAPTOP)),
});

const vanes = (start, links) => ({ game: 'weathervane', board: JSON.stringify({ start, links, target: 0 }) });
const PACK = {
  title: 'Warm-up',
  puzzles: [vanes([7, 6], [[1], []]), { game: 'queener', board: 'AABB-AABB-CCDD-CCDD' }],
};
const MATCH = {
  title: 'Final',
  puzzles: [vanes([7, 7], [[], []]), { game: 'gemology', board: 'RE-ER-RE', swaps: 2 }],
};

const HALF = ['Enter'];
const REST = ['ArrowRight', 'Enter'];
const SWAP = ['ArrowUp', 'Shift+ArrowRight'];
const queens = (...columns) =>
  columns.flatMap((column) => ['Home', ...Array(column).fill('ArrowRight'), 'q', 'ArrowDown']);

const link = (page, name) => page.getByRole('link', { name, exact: true });
const result = (page) => page.getByRole('region', { name: 'Result' });

/** Waits for the board that `heading` names, and presses the keys on it. */
async function play(page, heading, ...keys) {
  await expect(page.getByRole('banner')).toContainText(heading);
  await expect(gameArea(page)).toBeFocused();
  await press(page, ...keys);
}

async function chooseFile(host, pack) {
  await button(host, 'Set a pack').click();
  await host.getByRole('combobox', { name: 'Pack' }).selectOption('From a file');
  const buffer = Buffer.from(JSON.stringify(pack));
  await host
    .getByLabel('The pack’s file')
    .setInputFiles({ name: 'pack.json', mimeType: 'application/json', buffer });
}

test('a lesson outlasts a latecomer, a lost connection, a reload and a crash, and the CSV tells what each did', async ({
  newPlayer,
  server,
}) => {
  test.slow();
  const host = await newPlayer();
  const [ann, bo, cy, zoe, sum, late] = await Promise.all(
    [PHONE, {}, {}, {}, {}, {}].map((device) => newPlayer(device)),
  );
  const code = await makeRoom(host, 'Ms Okafor');
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  for (const [name, page] of Object.entries({ Ann: ann, Bo: bo, Cy: cy, Zoë: zoe, '=1+1': sum }))
    await joinRoom(page, code, name);
  const cellsOf = (name) =>
    host
      .getByRole('row')
      .filter({ has: host.getByRole('rowheader', { name }) })
      .getByRole('gridcell');
  const expectCell = (name, puzzle, words) => expect(cellsOf(name).nth(puzzle)).toHaveAccessibleName(words);

  await test.step('the pack, with no hints and no ranks', async () => {
    await chooseFile(host, PACK);
    await host.getByRole('checkbox', { name: 'Allow hints' }).uncheck();
    await host.getByRole('checkbox', { name: 'Show ranks' }).uncheck();
    await button(host, 'Set the pack').click();
    await expect(link(ann, 'Play Island')).toBeVisible();
    await expectNothingTooSmall(ann);
    await link(host, 'Grid of Warm-up').click();
    for (const page of [ann, bo, cy]) {
      await link(page, 'Open Warm-up').click();
      await link(page, 'Start').click();
    }
    await play(ann, 'Puzzle 1 of 2', ...HALF, ...REST);
    await button(ann, 'Next puzzle').tap();
    await play(ann, 'Puzzle 2 of 2', ...queens(1, 3, 0, 2));
    await expectCell('Ann', 2, 'Solved');

    await play(bo, 'Puzzle 1 of 2', 'h');
    await expect(liveRegion(bo)).toContainText('Hints are off.');
    await expect(bo.getByRole('button', { name: /hint|how to play/i })).toHaveCount(0);
    await expect(bo.getByText('The host can see your board.')).toBeVisible();
    await press(bo, ...HALF);
    await expectCell('Bo', 1, /^1 of 2/);
    await expectAccessible(host);
    await cellsOf('Bo').nth(1).click();
    await expect(host.getByText('Moves: 1')).toBeVisible();
    await bo.reload();
    await play(bo, 'Puzzle 1 of 2', 'u');
    await expect(host.getByText('Moves: 0')).toBeVisible();
    await press(bo, ...HALF);
    await host.goBack();

    await play(cy, 'Puzzle 1 of 2');
    await cy.context().setOffline(true);
    await press(cy, ...HALF, ...REST);
    await expect(result(cy)).toContainText('is sent as soon as the server answers');
    await cy.context().setOffline(false);
    await expectCell('Cy', 1, 'Solved');

    await host.getByRole('columnheader', { name: 'Puzzle 2' }).click();
    await play(host, 'Walk through puzzle 2', 'h');
    await expect(button(host, 'Apply hint')).toBeVisible();
    await host.goto(`/room?code=${code}&view=projector`);
    await expect(host.getByText('Together: 3 of 10 solved')).toBeVisible();
    await expect(host.getByRole('main')).not.toContainText('Ann');
  });

  await test.step('the match', async () => {
    await zoe.goto('/settings');
    await button(host, 'Room').click();
    await chooseFile(host, MATCH);
    await button(host, 'As a match').click();
    for (const name of ['Allow hints', 'Show ranks', 'Watch'])
      await host.getByRole('checkbox', { name }).check();
    await button(host, 'Start the match').click();

    await play(ann, 'Round 1 of 2', 'h');
    await expect(ann.locator('.game-message')).toContainText(/vane/i);
    for (const vane of [0, 1]) await ann.getByRole('gridcell').nth(vane).tap();
    await expect(result(ann)).toContainText('You came 1st');
    await play(bo, 'Round 1 of 2', ...HALF, ...REST);
    await expect(result(ann)).toContainText('You came 2nd');
    await expect(zoe.getByRole('alert')).toHaveText('A race has begun in Class 4B.');
    await button(zoe, 'Join').click();
    await play(zoe, 'Round 1 of 2', ...HALF);
    await play(cy, 'Round 1 of 2');
    const standings = host.getByRole('list', { name: 'Standings' }).getByRole('listitem');
    await expect(standings).toHaveCount(5);

    await cy.context().setOffline(true);
    await server.crash();
    await expect(host.getByRole('alert')).toContainText('Reconnecting');
    await server.restart();
    await joinRoom(late, code, 'Dev');
    await link(late, 'Join the race').click();
    await play(late, 'Round 1 of 2', ...HALF, ...REST);
    await expect(host.getByText('3 of 6 finished')).toBeVisible();
    await expect(standings).toContainText([/Bo/, /Dev/, /Ann.*with help/, /Zoë 1 of 2/, /Cy 0 of 2/]);
    await cy.context().setOffline(false);

    await button(host, 'Start round 2').click();
    for (const page of [cy, ann]) {
      await play(page, 'Round 2 of 2', ...SWAP);
      await expect(result(page)).toContainText('You came');
    }
    await cy.reload();
    await expect(cy.getByText('Swaps: 1 of 2')).toBeVisible();
    await expect(standings).toHaveCount(6);
    await expect(host.getByRole('list', { name: 'Running score' }).getByRole('listitem')).toContainText([
      /1 Ann 14 points/,
      /2 Bo 10 points/,
      /2 Cy 10 points/,
      /4 Dev 8 points/,
    ]);
  });

  await button(host, 'Room').click();
  await link(host, 'History').click();
  const [download] = await Promise.all([host.waitForEvent('download'), button(host, 'Download CSV').click()]);
  const did = {};
  for (const { Member, Status, Done, Help, Place } of parse(readFileSync(await download.path()), {
    bom: true,
    columns: true,
  }))
    (did[Member] ??= []).push(
      Status === 'not begun'
        ? '-'
        : [Status, Status === 'solved' ? Place : Done, Help === 'yes' && 'helped'].filter(Boolean).join(' '),
    );
  expect(did).toEqual({
    'Ms Okafor': ['-', '-', '-', '-'],
    Ann: ['solved', 'solved', 'solved 3 helped', 'solved 2'],
    Bo: ['unfinished 1', '-', 'solved 1', 'unfinished 0'],
    Cy: ['solved', '-', 'unfinished 0', 'solved 1'],
    Zoë: ['-', '-', 'unfinished 1', 'unfinished 0'],
    "'=1+1": ['-', '-', 'unfinished 0', 'unfinished 0'],
    Dev: ['-', '-', 'solved 2', 'unfinished 0'],
  });
});
