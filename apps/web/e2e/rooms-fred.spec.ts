import {
  expect,
  expectAccessible,
  expectNoPageScroll,
  gameArea,
  liveRegion,
  PHONE,
  press,
} from './fixtures.ts';
import { button, joinRoom, makeRoom, test } from './players.ts';

const screen = (page) => page.getByRole('group', { name: 'Fred’s screen' });
const result = (page) => page.getByRole('region', { name: 'Result' });

/** Notes what a headless browser cannot show: each pad that lights, each buzz and each wake lock asked for. */
function watchDevice() {
  const noted = (window.noted = { lit: [], buzzes: 0, locks: 0 });
  navigator.vibrate = () => ++noted.buzzes > 0;
  navigator.wakeLock.request = async () => ({ lock: ++noted.locks, release() {} });
  new MutationObserver((changes) => {
    for (const { target, oldValue } of changes) if (oldValue === null) noted.lit.push(target.dataset.pad);
  }).observe(document, { subtree: true, attributeFilter: ['data-lit'], attributeOldValue: true });
}

const noted = (page) => page.evaluate(() => window.noted);

test('a duel outlasts a reload and a crash, and a team plays on past a player who drops out', async ({
  server,
  newPlayer,
}) => {
  const [host, ann, bob] = [await newPlayer(), await newPlayer(PHONE), await newPlayer()];
  for (const page of [host, ann, bob]) await page.addInitScript(watchDevice);
  const code = await makeRoom(host, 'Hilda');
  await joinRoom(ann, code, 'Ann');
  await joinRoom(bob, code, 'Bob');

  await test.step('the duel', async () => {
    await button(host, 'Play Fred').click();
    await button(host, 'Duel').click();
    await expect(host.getByRole('checkbox', { name: 'Bob' })).toBeChecked();
    await expectAccessible(host);
    await button(host, 'Start the game').click();
    await expect(gameArea(bob)).toBeFocused();
    await button(ann, 'Play!').tap();
    await expect(screen(bob)).toContainText('Ann’s turn');
    await press(bob, 'q');
    await expect(liveRegion(bob)).toContainText('It is not your turn.');

    await expect(screen(ann)).toContainText('Your turn to add');
    await button(ann, 'Blue').tap();
    await expect(liveRegion(host)).toContainText('The new step is blue.');
    await expect(liveRegion(bob)).toContainText('repeat 1 step, then add one');
    expect(await noted(bob)).toEqual({ lit: [], buzzes: 1, locks: 1 });
    expect((await noted(host)).lit).toEqual(['blue']);
    await bob.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    expect((await noted(bob)).locks).toBe(2);

    await bob.reload();
    await expect(gameArea(bob)).toBeFocused();
    await expect(screen(bob)).toContainText('Your turn');
    await server.crash();
    await expect(bob.getByRole('alert')).toContainText('Reconnecting');
    // A press past the turn's end lights no pad, which the rival would take for a step.
    await press(bob, 'a', 'w', 'w', 'q');
    await server.restart();
    await expect(liveRegion(ann)).toContainText('repeat 2 steps, then add one');
    expect((await noted(bob)).lit).toEqual(['blue', 'green']);
    await expectAccessible(ann);
    await expectNoPageScroll(ann);

    await button(ann, 'Blue').tap();
    await button(ann, 'Red').tap();
    await expect(liveRegion(host)).toContainText('It was green.');
    for (const page of [host, ann, bob]) await expect(result(page)).toContainText('Bob wins');
    await expectAccessible(host);
  });

  await test.step('the team', async () => {
    await button(host, 'Room').click();
    await button(host, 'Play Fred').click();
    await button(host, 'Start the game').click();
    await expect(screen(ann)).toContainText('Press Play');
    await expect(gameArea(host)).toBeFocused();
    const lastLit = async (count) => (await noted(host)).lit.slice(-count);
    const tap = (pad) => ann.locator(`[data-pad=${pad}]`).tap();
    await press(host, 'Enter');
    await expect(screen(host)).toContainText('Ann’s turn');
    await expect(screen(ann)).toContainText('Your turn');
    await tap(...(await lastLit(1)));
    await expect(screen(host)).toContainText('Bob’s turn');
    const [first, second] = await lastLit(2);

    await bob.close();
    await expect(screen(ann)).toContainText('Your turn');
    await tap(first);
    await expect(liveRegion(ann)).toContainText('1 of 2. Your turn');
    await tap(second);
    await expect(screen(host)).toContainText(/Length: 3.*Lives: 3/);
  });
});
