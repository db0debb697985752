import { expect, expectAccessible, liveRegion, openGame, PHONE, press } from './fixtures.ts';
import { button, makeRoom, test } from './players.ts';
import { test as staticTest } from './staticHost.ts';

const boardOf = (start) =>
  `/weathervane?${new URLSearchParams({ board: JSON.stringify({ start, links: [[1], [2], []], target: 0 }) })}`;
const [FIRST, SECOND, SHARED] = [boardOf([1, 1, 1]), boardOf([2, 2, 2]), boardOf([7, 5, 5])];

const expectMoves = (page, count) => expect(page.getByText(`Moves: ${count}`, { exact: true })).toBeVisible();
const inDialog = (page, name) => button(page.getByRole('dialog'), name);
const devices = (page) => page.getByRole('list', { name: 'Devices' }).getByRole('listitem');

async function turn(page, ...vanes) {
  for (const vane of vanes) await page.getByRole('gridcell', { name: new RegExp(`^Vane ${vane},`) }).click();
}

async function offerLink(page, name?) {
  await page.goto('/settings');
  await button(page, 'Link a device').click();
  if (name) {
    await page.getByLabel('Your name').fill(name);
    await press(page, 'Enter');
  }
  return page.getByLabel('Link').inputValue();
}

async function accept(page) {
  await button(page, 'Link this device').click();
  await expect(page.getByText('Last synced')).toBeVisible();
}

async function winDaily(page, day) {
  await openGame(page, `/weathervane?daily=${day}`);
  while (!(await button(page, 'Copy result').isVisible())) {
    await press(page, 'h');
    await expect(liveRegion(page)).toHaveText(/Turn vane \d/);
    await press(page, 'Enter');
  }
}

/** As on coming back to the tab, until `locator` shows. */
const syncUntil = (page, locator) =>
  expect
    .poll(async () => {
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      return locator.first().isVisible();
    })
    .toBe(true);

test('two devices join their games, follow each other, and lose nothing played apart', async ({
  page: laptop,
  newPlayer,
  server,
}) => {
  const phone = await newPlayer({ viewport: PHONE.viewport });
  const sent = [];
  for (const page of [laptop, phone])
    page.on('request', (request) => request.method() === 'POST' && sent.push(request.postData()));
  await openGame(laptop, FIRST);
  await turn(laptop, 1);
  await press(laptop, 'd');
  await openGame(phone, SECOND);
  await turn(phone, 1, 2);
  await phone.goto('/settings');
  await expect(button(phone, 'Link a device')).toBeVisible();
  expect(sent).toEqual([]);

  const link = await offerLink(laptop, 'Ada');
  await expect(laptop.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await expectAccessible(laptop);
  await phone.goto(link);
  await expect(phone.getByText('This link is from Ada.')).toBeVisible();
  await expectAccessible(phone);
  await accept(phone);
  await inDialog(laptop, 'Done').click();
  await expect(devices(laptop)).toHaveCount(2);
  await expectAccessible(laptop);

  await openGame(phone, FIRST);
  await expectMoves(phone, 1);
  await openGame(laptop, SECOND);
  await expectMoves(laptop, 2);

  await openGame(laptop, FIRST);
  await turn(phone, 2);
  await syncUntil(laptop, laptop.getByText('Moves: 2'));
  await turn(laptop, 3);
  await syncUntil(phone, phone.getByText('Moves: 3'));

  for (const [winner, other, day] of [
    [laptop, phone, '2026-01-05'],
    [phone, laptop, '2026-01-06'],
  ]) {
    await winDaily(winner, day);
    await openGame(other, `/weathervane?daily=${day}`);
    await syncUntil(other, button(other, 'Copy result'));
  }

  for (const page of [laptop, phone]) await openGame(page, SHARED);
  await server.crash();
  await turn(laptop, 1, 2, 2);
  await turn(phone, 3);
  await server.restart();
  await syncUntil(phone, phone.getByText('Moves: 3'));
  await button(phone, 'Menu').click();
  await button(phone, 'Bring back the other game').click();
  await expectMoves(phone, 1);

  const keys = sent.flatMap((body) => JSON.parse(body).records ?? []).map(({ key }) => key);
  expect(keys).toEqual(expect.arrayContaining(['weathervane:dailies:2026']));
  expect(keys.filter((key) => !/^weathervane:(puzzle|dailies|known):/.test(key))).toEqual([]);
});

test('a typed code links a device that has its own player; then rename, unlink, go back and delete', async ({
  page: laptop,
  newPlayer,
}) => {
  const phone = await newPlayer();
  const room = await makeRoom(phone, 'Bo');
  await openGame(laptop, FIRST);
  await turn(laptop, 1);
  const link = await offerLink(laptop, 'Ada');
  await phone.goto('/settings');
  await phone.getByRole('link', { name: 'I have a code' }).click();
  await phone.getByLabel('Code').fill(link.split('#')[1].toLowerCase());
  await press(phone, 'Enter');
  await expect(phone.getByText('Here you are another player, Bo.')).toBeVisible();
  await accept(phone);
  await phone.goto(link);
  await expect(phone.getByRole('alert')).toContainText('wrong, used or over ten minutes old');

  await inDialog(laptop, 'Done').click();
  await button(laptop, 'Change name').click();
  await laptop.getByLabel('Your name').fill('Ada L');
  await press(laptop, 'Enter');
  await expect(laptop.getByRole('heading', { name: 'You are Ada L' })).toBeVisible();
  await phone.goto('/settings');
  await expect(phone.getByRole('heading', { name: 'You are Ada L' })).toBeVisible();

  await button(laptop, 'Unlink').click();
  await inDialog(laptop, 'Unlink').click();
  await expect(devices(laptop)).toHaveCount(1);
  await syncUntil(phone, phone.getByText('The server does not know this device.'));
  await button(phone, 'Go back to being Bo').click();
  await expect(phone.getByText('You are Bo', { exact: true })).toBeVisible();
  await phone.goto(`/room?code=${room}`);
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Class 4B');

  const unused = await offerLink(laptop);
  await press(laptop, 'Escape');
  await button(laptop, 'Delete from the server').click();
  await inDialog(laptop, 'Delete').click();
  await expect(laptop.getByText('Linked devices share games')).toBeVisible();
  await phone.goto(unused);
  await expect(phone.getByRole('alert')).toContainText('wrong, used or over ten minutes old');
  for (const page of [laptop, phone]) {
    await openGame(page, FIRST);
    await expectMoves(page, 1);
  }
});

test('signing out unlinks this device, but keeps the token of a player’s only one', async ({
  page: laptop,
  newPlayer,
}) => {
  const phone = await newPlayer();
  await phone.goto(await offerLink(laptop, 'Ada'));
  await accept(phone);
  for (const page of [phone, laptop]) {
    await page.goto('/settings');
    await expect(devices(page)).toHaveCount(page === phone ? 2 : 1);
    await button(page, 'Sign out').click();
    await inDialog(page, 'Sign out').click();
    await expect(liveRegion(page)).toHaveText(/Signed out/);
    await expect(button(page, 'Go back to being Ada')).toHaveCount(page === phone ? 0 : 1);
  }
});

staticTest.describe(() => {
  staticTest.use({ expectedErrors: /Failed to load resource/ });
  staticTest('a static host says that linking needs the server', async ({ page, host }) => {
    await page.goto(`${host.url}/settings/`);
    await button(page, 'Link a device').click();
    await expect(page.getByRole('alert')).toContainText('needs the Parlour server');
  });
});
