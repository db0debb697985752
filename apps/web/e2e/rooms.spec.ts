import * as gemology from '@parlour/gemology';
import { localDay } from '@parlour/play';
import * as queener from '@parlour/queener';
import * as weathervane from '@parlour/weathervane';
import {
  expect,
  expectAccessible,
  expectNoPageScroll,
  gameArea,
  liveRegion,
  openGame,
  PHONE,
  press,
} from './fixtures.ts';
import { button, joinRoom, makeRoom, test } from './players.ts';
import { test as staticTest } from './staticHost.ts';
import { storedRecords } from './stored.ts';

const MARKUP = '<img src=x> דנה';

/** Queener's first level, and a column for each row's queen. */
const QUEENS = [0, 2, 4, 1, 3];

const dailyOf = ({ make, options }, day) => make.generate(options.daily(day));
const link = (page, name) => page.getByRole('link', { name, exact: true });
const standings = (page) => page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
const standingOf = (page, name) => standings(page).filter({ hasText: name });
const result = (page) => page.getByRole('region', { name: 'Result' });
const members = (page) => page.getByRole('region', { name: 'Members' }).getByRole('listitem');
const times = (key, count) => Array(count).fill(key);
const goTo = (row, column) => ['Control+Home', ...times('ArrowDown', row), ...times('ArrowRight', column)];

async function placeQueens(page, rows, columns = QUEENS) {
  await expect(gameArea(page)).toBeFocused();
  for (const row of rows) await press(page, ...goTo(row, columns[row]), 'q');
}

async function setOwnRace(host, game, text) {
  await button(host, 'New race').click();
  await button(host, game).click();
  await button(host, 'Your own').click();
  await host.getByRole('textbox').fill(text);
  await button(host, 'Start the race').click();
}

test('four players race through a reload and a killed server, and nothing is lost', async ({
  newPlayer,
  server,
}) => {
  const [host, ann, bo, late] = [
    await newPlayer(),
    await newPlayer(),
    await newPlayer(PHONE),
    await newPlayer(),
  ];
  // Ann has all but won this board before the race.
  await openGame(ann, '/queener');
  await placeQueens(ann, [0, 1, 2, 3]);
  const code = await makeRoom(host, 'Ms Okafor');
  await joinRoom(ann, code, 'Ann');
  await joinRoom(bo, code, MARKUP);

  await button(host, 'New race').click();
  await button(host, 'A level').click();
  await expect(host.getByRole('option').first()).toBeAttached();
  await expectAccessible(host);
  await button(host, 'Start the race').click();
  await expect(ann.getByRole('heading', { name: 'Get ready' })).toBeVisible();
  await expect(standings(host)).toHaveText(times(/0 of 5/, 3));

  await placeQueens(ann, [0, 1]);
  await expect(standingOf(host, 'Ann')).toContainText('2 of 5');
  await expect(liveRegion(host)).not.toContainText('Ann');
  await press(host, 'Shift+P');
  await expect(liveRegion(host)).toContainText('1st, Ann, 2 of 5. 2nd, you, 0 of 5.');
  await ann.reload();
  await placeQueens(ann, [2, 3, 4]);
  await expect(result(ann)).toContainText('You came 1st');
  const annsLine = await standingOf(host, 'Ann').filter({ hasText: ':' }).textContent();
  await placeQueens(host, [0, 1, 2]);
  await expect(standingOf(bo, 'Ms Okafor')).toContainText('3 of 5');
  await expectAccessible(bo);
  await expectNoPageScroll(bo);

  await server.crash();
  await expect(host.getByRole('region', { name: 'Race' })).toContainText('Reconnecting');
  await placeQueens(bo, [0, 1, 2, 3, 4]);
  await expect(result(bo)).toContainText('is sent as soon as the server answers');
  await expectAccessible(bo);
  // The result outlasts its page, and is sent from any other.
  await bo.goto('about:blank');
  await server.restart();
  await bo.goto('/');

  await joinRoom(late, code, 'Dev');
  await expect(standings(late)).toHaveText([
    annsLine,
    /^2 <img src=x> דנה \d+:\d\d(, uncertain)?$/,
    /Ms Okafor 3 of 5$/,
  ]);
  await expectAccessible(late);
  await link(late, 'Join the race').click();
  await placeQueens(host, [3, 4]);
  await expect(result(host)).toContainText('You came 3rd');
  await expectAccessible(host);
  await expect(gameArea(late)).toBeFocused();
  await press(late, 'h');
  await expect(late.locator('.game-message')).not.toBeEmpty();
  await placeQueens(late, [1, 2, 3, 4]);
  await expect(result(late)).toContainText(/You came 4th.*with help/);

  await button(host, 'Back to the room').click();
  await link(host, 'Projector view').click();
  await expect(host.getByText('All finished')).toBeVisible();
  await expect(standings(host)).toHaveCount(4);
  await expectAccessible(host);

  await openGame(ann, '/queener');
  await expect(ann.getByRole('gridcell', { name: /queen/i })).toHaveCount(4);
});

test('a host races their own boards in Gemology and Weathervane, and watches a generated one', async ({
  newPlayer,
}) => {
  const host = await newPlayer();
  await makeRoom(host, 'Ann');
  await setOwnRace(host, 'Gemology', 'RE-EX-RE');
  await expect(host.getByRole('alert')).toContainText('X');
  await host.getByRole('textbox').fill('Try https://example.org/gemology?board=RE-ER-RE&swaps=2.');
  await button(host, 'Start the race').click();
  await expect(host.getByText('Swaps: 0 of 2')).toBeVisible();
  await press(host, 'ArrowUp', 'Shift+ArrowRight');
  await expect(result(host)).toContainText('You came 1st');

  await press(host, 'n');
  await setOwnRace(host, 'Weathervane', '{"start":[7,6],"links":[[1],[]],"target":0}');
  await expect(gameArea(host)).toBeFocused();
  await press(host, 'Enter');
  await expect(standings(host)).toHaveText([/1 of 2/]);
  await expectAccessible(host);
  await press(host, 'ArrowRight', 'Enter');
  await expect(result(host)).toContainText('You came 1st');

  await press(host, 'n');
  await button(host, 'New race').click();
  await expect(button(host, 'Your own')).toHaveAttribute('aria-pressed', 'true');
  await button(host, 'Generated').click();
  await host.getByRole('checkbox', { name: 'Watch' }).check();
  await button(host, 'Start the race').click();
  await expect(host.getByRole('heading', { name: /^Weathervane: 6 vanes/ })).toBeVisible();
  await expect(host.getByText('Nobody has begun yet.')).toBeVisible();
  await expect(gameArea(host)).toHaveCount(0);
});

test('dailies reach the table, won before joining or after, with help marked', async ({ newPlayer }) => {
  const today = localDay(new Date());
  const [host, ann] = [await newPlayer(), await newPlayer(PHONE)];
  const code = await makeRoom(host, 'Bo');
  const cells = host.getByRole('row', { name: 'Ann' }).getByRole('cell');

  await openGame(ann, `/weathervane?daily=${today}`);
  await press(ann, 'h');
  await expect(ann.locator('.game-message')).not.toBeEmpty();
  const turns = dailyOf(weathervane, today).solution;
  for (const vane of turns) await ann.getByRole('gridcell').nth(vane).click();
  await expect(result(ann)).toBeVisible();
  await joinRoom(ann, code, 'Ann');
  await expect(cells.nth(0)).toHaveText(new RegExp(`^${turns.length} moves.* with help$`));

  await link(ann, 'Play Queener').click();
  const queens = dailyOf(queener, today).solution;
  await placeQueens(ann, [...queens.keys()], queens);
  await expect(cells.nth(1)).toHaveText(/^\d+:\d\d$/);

  await openGame(ann, `/gemology?daily=${today}`);
  const { board, solution } = dailyOf(gemology, today);
  const lowered = Math.max(0, 8 - board.split('-').length);
  for (const [row, column, toRow, toColumn] of solution) {
    const way = toRow === row ? (toColumn > column ? 'Right' : 'Left') : toRow > row ? 'Down' : 'Up';
    await press(ann, ...goTo(row + lowered, column), `Shift+Arrow${way}`);
  }
  await expect(cells.nth(2)).toContainText(`${solution.length} swaps`);
  await ann.goto(`/room?code=${code}`);
  await expect(ann.getByRole('table')).toBeVisible();
  await expectAccessible(ann);

  await host.getByRole('combobox').selectOption('The last seven days');
  await expect(cells).toHaveText(['1 of 7 1 with help', '1 of 7', '1 of 7', '–']);
  await expect(host.getByText('each player’s own word')).toBeVisible();
  await expectAccessible(host);
});

test('a host invites, changes the code, removes and closes, and a member leaves', async ({ newPlayer }) => {
  const [host, ann] = [await newPlayer(), await newPlayer(PHONE)];
  const confirm = async (page, name) => {
    await button(page, name).click();
    await button(page.getByRole('dialog', { name: `${name}?` }), name).click();
  };
  const oldCode = await makeRoom(host, 'Bo');
  await button(host, 'Invite').click();
  await expect(host.getByRole('dialog')).toContainText('Friends cannot join yet');
  await host.route('**/api/address', (route) =>
    route.fulfill({ json: { reach: 'network', urls: ['http://192.0.2.7:4780'] } }),
  );
  await press(host, 'Escape');
  await button(host, 'Invite').click();
  await expect(host.getByRole('dialog')).toContainText(`http://192.0.2.7:4780/room?code=${oldCode}`);
  await expect(host.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(host);
  await press(host, 'Escape');

  await ann.goto('/room');
  await ann.getByRole('textbox', { name: 'Room code' }).fill(` ${oldCode.toLowerCase()} `);
  await expectAccessible(ann);
  await button(ann, 'Join').click();
  await expect(ann.getByRole('heading', { name: 'Join a room' })).toBeFocused();
  await ann.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await expectAccessible(ann);
  // This Join stands where the last did, so a click this soon could be taken for half of a double tap.
  await press(ann, 'Enter');
  await expect(members(host)).toHaveText(['Bo you, host, online', 'Ann online']);

  await expect.poll(() => storedRecords(ann)).toHaveProperty(['room:kept']);
  await ann.goto('about:blank');
  await confirm(host, 'Change the code');
  await expect(host).not.toHaveURL(new RegExp(oldCode));
  // A member's old link still finds the room.
  await ann.goto(`/room?code=${oldCode}`);
  await expect(ann).not.toHaveURL(new RegExp(oldCode));
  const invitation = ann.url();
  await confirm(ann, 'Leave the room');
  await expect(members(host)).toHaveCount(1);
  await expect(ann).toHaveURL(/\/room$/);
  await ann.goto(`/room?code=${oldCode}`);
  await expect(ann.getByRole('alert')).toContainText('No room has this code');
  await ann.goto(invitation);
  await button(ann, 'Join').click();

  await button(host, 'Change Ann').click();
  await confirm(host, 'Remove');
  await expect(ann.getByRole('alert')).toContainText('removed you');
  await button(host, 'Let in Ann').click();
  for (const page of [host, ann]) await expect(members(page)).toHaveCount(2);

  const stranger = await newPlayer();
  await stranger.goto(invitation);
  await stranger.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await press(stranger, 'Enter');
  await expect(stranger.getByRole('heading', { name: 'Waiting for the host' })).toBeFocused();
  await expect(liveRegion(host)).toContainText('1 player is waiting');
  await expectAccessible(host);
  await button(host, 'Let in Ann (2)').click();
  await expect(members(stranger)).toHaveCount(3);

  await button(host, 'Change Ann (2)').click();
  await host.getByRole('textbox', { name: 'Name in this room' }).fill('Annie');
  await button(host, 'Rename').click();
  await button(host, 'Change Annie').click();
  await button(host, 'Make second host').click();
  await expect(members(stranger).last()).toHaveText('Annie you, second host, online');
  await expect(button(stranger, 'New race')).toBeVisible();

  await confirm(host, 'Close the room');
  await expect(button(host, 'Make the room')).toBeVisible();
  await expect(host.getByRole('region', { name: 'Your rooms' })).toHaveCount(0);
});

test('a win that is held up past the next race is kept, and a host gets back in from a new address', async ({
  newPlayer,
  server,
}) => {
  const [host, moved] = [await newPlayer(), await newPlayer()];
  const code = await makeRoom(host, 'Bo');
  await host.route('**/results', (route) => route.abort());
  await setOwnRace(host, 'Gemology', 'RE-ER-RE');
  await expect(gameArea(host)).toBeFocused();
  await press(host, 'ArrowUp', 'Shift+ArrowRight');
  await expect(result(host)).toContainText('Sending your solution');

  await moved.goto(`/room?code=${code}`);
  await moved.getByText('Is this your own room?').click();
  await link(moved, 'enter the code that it gives').click();
  await moved
    .getByRole('textbox', { name: 'Code' })
    .fill(/[\dA-Z]{8}/.exec(await server.run('rejoin', code))[0]);
  await press(moved, 'Enter');
  await button(moved, 'Link this device').click();
  await expect(link(moved, 'Play')).toBeVisible();
  await moved.goto(`/room?code=${code}`);
  await setOwnRace(moved, 'Gemology', 'ST-TS-ST');
  await expect(gameArea(moved)).toBeFocused();

  await host.unrouteAll();
  await moved.goto(`/room?code=${code}`);
  await expect(moved.getByText('A win came late for an earlier race')).toBeVisible();
  await expect(standings(moved).last()).toHaveText(/Bo.*\d:\d\d, uncertain$/);
});

staticTest.describe(() => {
  staticTest.use({ expectedErrors: /404/ });
  staticTest('on a static host, rooms say that they need the server', async ({ page, host }) => {
    for (const query of ['', '?code=7KQ2M9XD']) {
      await page.goto(`${host.url}/room${query}`);
      await expect(page.getByRole('alert')).toContainText('Rooms need Parlour’s server');
    }
    await expectAccessible(page);
  });
});
