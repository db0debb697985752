import { startHomeAssistant, startWled } from '@parlour/lights/testing';
import { test as base, expect, expectAccessible, gameArea, openGame, press } from './fixtures.ts';
import { storedRecords, storedText } from './stored.ts';

/** Blue, then red: the keys A and Q. */
const CHALLENGE = '/fred?board=classic-easy-1-0-2013';
const BLUE = [0, 0, 255];
const RED = [255, 0, 0];

const serving =
  (start) =>
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async ({}, provide) => {
    const server = await start();
    await provide(server);
    await server.close();
  };

const test = base.extend({ board: serving(startWled), home: serving(startHomeAssistant) });
test.use({ expectedErrors: /WebSocket connection to/ });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const myTurn = (page) =>
  expect(page.getByRole('group', { name: 'Fred’s screen' })).toContainText('Your turn');

async function connect(page, address, token?) {
  await button(page, token ? 'Home Assistant' : 'WLED').click();
  await page.getByLabel('Address').fill(address);
  if (token) await page.getByLabel('Access token').fill(token);
  await button(page, 'Connect').click();
}

/** By key: it can stand where Connect did, and a click so soon would be taken for half of a double tap. */
const confirm = (page) => button(page, 'It is mine: send the token').press('Enter');

async function link(page, server) {
  await page.goto('/fred/lights');
  await connect(page, server.address, server.token);
  if (server.token) await confirm(page);
  await expect(page.getByText(/^Connected to/)).toBeVisible();
}

/** Plays until the first pad has shown in the room. */
async function begin(page, server) {
  const connections = server.connections();
  await openGame(page, CHALLENGE);
  await expect.poll(server.connections).toBe(connections + 1);
  await press(page, 'Enter');
  await myTurn(page);
  // On a stalled machine a whole flash can be overtaken; a replay for nothing shows it again.
  await expect(async () => {
    if (!server.colours.some((colour) => String(colour) === String(BLUE)))
      await press(page, 'Backspace', 'Enter');
    await myTurn(page);
    expect(server.colours).toContainEqual(BLUE);
  }).toPass();
}

/** Gives the board's state from before the game. */
async function loseBoardInMidGame(page, board) {
  const before = structuredClone(board.state);
  await link(page, board);
  await begin(page, board);
  board.refuse(true);
  board.drop();
  return before;
}

test('nothing connects, and no driver loads, until an address is entered', async ({ page }) => {
  const traffic = [];
  page.on('websocket', (socket) => traffic.push(socket.url()));
  page.on('request', (request) => /wled|home-assistant/.test(request.url()) && traffic.push(request.url()));
  await openGame(page, CHALLENGE);
  await press(page, 'Enter');
  await myTurn(page);
  await button(page, 'Menu').click();
  await button(page, 'Lights').click();
  await button(page, 'Connect').click();
  await expect(page.getByRole('alert')).toContainText('The address is empty');
  expect(traffic).toEqual([]);
  await expectAccessible(page);
});

test('with no lights and nothing owed, neither Home nor Fred runs any of their code', async ({ page }) => {
  const hasLightsCode = () =>
    page.evaluate(async () => {
      const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return texts.some((text) => text.includes('No answer from'));
    });
  for (const path of ['/', '/fred']) {
    // The shell's work after load, which is when a restore would begin, also fetches this.
    await Promise.all([
      page.waitForResponse(/assets\/register/),
      page.goto(path, { waitUntil: 'networkidle' }),
    ]);
    expect(await hasLightsCode()).toBe(false);
  }
  await page.goto('/fred/lights', { waitUntil: 'networkidle' });
  expect(await hasLightsCode()).toBe(true);
});

test('WLED follows a game on the chosen segment, and is put back at the end', async ({ page, board }) => {
  const before = structuredClone(board.state);
  await link(page, board);
  await page.getByRole('checkbox', { name: 'Bookshelf, segment 0' }).uncheck();
  await expectAccessible(page);
  await begin(page, board);
  expect(board.state.seg.map(({ fx }) => fx)).toEqual([before.seg[0].fx, 0]);
  await press(page, 'KeyW');
  await expect.poll(() => board.state).toEqual(before);
});

test('a busy WLED still shows the test, and is put back', async ({ page, board }) => {
  const before = structuredClone(board.state);
  await link(page, board);
  board.faults.busyFor = 1;
  await button(page, 'Test the lights').click();
  await expect.poll(() => board.colours).toContainEqual([255, 210, 0]);
  board.faults.busyFor = 1;
  await expect.poll(() => board.state).toEqual(before);
});

test('leaving the page in mid-game puts the lights back', async ({ page, board }) => {
  const before = structuredClone(board.state);
  await link(page, board);
  await begin(page, board);
  await page.goto('/');
  await expect.poll(() => board.state).toEqual(before);
  await expect.poll(board.clients).toBe(0);
});

test('a dropped connection is explained, the game goes on, and the lights come back', async ({
  page,
  board,
}) => {
  const before = await loseBoardInMidGame(page, board);
  await expect(page.getByRole('alert')).toContainText(/WLED at 127\.0\.0\.1.* Check/);
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'KeyA');
  await expect(page.getByText('Length: 2')).toBeVisible();
  board.refuse(false);
  await press(page, 'Backspace');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect.poll(() => board.state).toEqual(before);
});

test('lights left lit by an outage and a closed tab are put back from any page', async ({
  page,
  context,
  board,
}) => {
  const before = await loseBoardInMidGame(page, board);
  await page.goto('/fred/lights');
  await expect(page.getByText(/have yet to be put back/)).toBeVisible();
  await expectAccessible(page);
  await page.close();
  expect(board.state).not.toEqual(before);

  board.refuse(false);
  const home = await context.newPage();
  await home.goto('/');
  await expect.poll(() => board.state).toEqual(before);
  await expect.poll(board.clients).toBe(0);
  await expect.poll(async () => JSON.parse((await storedRecords(home))['fred:loans']).data).toEqual([]);
});

test('an unavailable lamp is marked, and a board in realtime mode is explained', async ({
  page,
  home,
  board,
}) => {
  await link(page, home);
  home.set('light.sofa', { state: 'unavailable' });
  await expect(page.getByRole('checkbox', { name: 'Sofa lamp (unavailable)' })).toBeVisible();
  Object.assign(board.info, { live: true, lm: 'DDP' });
  await connect(page, board.address);
  await expect(page.getByRole('alert')).toContainText('is in realtime mode (DDP)');
  await expectAccessible(page);
  await openGame(page, CHALLENGE);
  await expect(page.getByRole('alert')).toContainText('is in realtime mode (DDP)');
});

test('a wrong address or token says what to do, and is not kept', async ({ page, home }) => {
  await page.goto('/fred/lights');
  await connect(page, home.address);
  await expect(page.getByRole('alert')).toContainText(/No answer from WLED.*Check the address/);
  await connect(page, home.address, 'not-the-token');
  await expect(page.getByText(/your own Home Assistant.*not encrypted/)).toBeFocused();
  await expectAccessible(page);
  expect(home.connections()).toBe(0);
  await confirm(page);
  await expect(page.getByRole('alert')).toContainText('refused the token. Make a long-lived access token');
  expect(await storedText(page)).not.toMatch(/fred:|not-the-token/);
  await expectAccessible(page);
});

test('a lagging Home Assistant holds up no game, and its token goes nowhere else', async ({ page, home }) => {
  const leaks = [];
  page.on('console', (message) => leaks.push(message.text()));
  page.on('request', (request) => leaks.push(request.url()));
  const before = structuredClone(home.bulbs);
  await link(page, home);
  await expect(page.getByRole('checkbox')).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Ceiling <b>rose</b>' }).check();
  await begin(page, home);

  const release = home.holdReplies();
  await press(page, 'KeyA');
  await myTurn(page);
  expect(home.colours).not.toContainEqual(RED);
  release();
  await button(page, 'Menu').click();
  await button(page, 'Lights').click();
  await expect.poll(() => home.bulbs).toEqual(before);

  await button(page, 'Disconnect').click();
  await expect.poll(home.clients).toBe(0);
  await expect.poll(() => storedText(page)).not.toContain(home.token);
  leaks.push(page.url(), await page.content());
  expect(leaks.filter((text) => text.includes(home.token))).toEqual([]);
});

test('a hub that an earlier version stored is sent no token until the player says so', async ({
  page,
  home,
}) => {
  const data = { kind: 'home-assistant', address: home.address, token: home.token, chosen: [] };
  await page.addInitScript(
    (text) => (sessionStorage.seeded ??= String(localStorage.setItem('parlour:fred:lights', text))),
    JSON.stringify({ version: 1, data }),
  );
  await openGame(page, CHALLENGE);
  await expect(page.getByRole('alert')).toContainText('not encrypted');
  expect(home.connections()).toBe(0);
  await confirm(page);
  await expect.poll(home.clients).toBe(1);
  await expect(gameArea(page)).toBeFocused();
  await page.reload();
  await expect.poll(home.connections).toBe(2);
});
