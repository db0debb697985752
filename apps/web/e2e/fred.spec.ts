import {
  expect,
  expectAccessible,
  expectNoPageScroll,
  gameArea,
  openGame,
  PHONE,
  press,
  tapQuickly,
  test,
} from './fixtures.ts';

/** Blue, blue, red, yellow, green, red: the keys A A Q S W Q. */
const CHALLENGE = '/fred?board=classic-easy-1-2-220310';

const screen = (page) => page.getByRole('group', { name: 'Fred’s screen' });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const myTurn = (page) => expect(screen(page)).toContainText('Your turn');

/** Notes each pad as it lights and each tone as it starts, in `window.seen`. */
async function watchToy(page) {
  await page.addInitScript(() => {
    const seen = (window.seen = { flashes: [], tones: [] });
    new MutationObserver((changes) => {
      for (const { target } of changes) if (target.dataset.lit) seen.flashes.push(target.dataset.pad);
    }).observe(document, { subtree: true, attributeFilter: ['data-lit'] });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      seen.tones.push(Math.round(this.frequency.value));
      start.call(this, when);
    };
  });
  return {
    seen: () => page.evaluate(() => window.seen),
    forget: () => page.evaluate(() => Object.assign(window.seen, { flashes: [], tones: [] })),
  };
}

test('each flash has its tone, a repeat is two flashes, and a miss is three', async ({ page }) => {
  const toy = await watchToy(page);
  await openGame(page, CHALLENGE);
  await button(page, 'Play!').click();
  await myTurn(page);
  await button(page, 'Cheat').click();
  await myTurn(page);
  await toy.forget();
  await press(page, 'Space');
  await myTurn(page);
  expect(await toy.seen()).toMatchObject({ flashes: ['blue', 'blue', 'red'], tones: [392, 392, 262] });

  await toy.forget();
  await button(page, 'Green').click();
  await expect(screen(page)).toContainText('Game Over');
  await expect(page.getByRole('grid')).not.toHaveAttribute('data-held');
  expect((await toy.seen()).flashes).toEqual(['blue', 'blue', 'blue']);
  await expect(gameArea(page)).toBeFocused();
});

test('nothing lights or sounds after a reset in mid-playback', async ({ page }) => {
  const toy = await watchToy(page);
  await page.clock.install();
  await openGame(page, CHALLENGE);
  await press(page, 'Enter');
  await myTurn(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await press(page, 'Space');
  await page.clock.runFor(800);
  await expect(button(page, 'Blue')).toHaveAttribute('data-lit', 'true');

  await button(page, 'Reset').click();
  await toy.forget();
  await page.clock.runFor(10_000);
  await expect(page.locator('[data-lit]')).toHaveCount(0);
  expect(await toy.seen()).toMatchObject({ flashes: [], tones: [] });
});

test('a game survives a reload, and its link gives a friend the same sequence', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const toy = await watchToy(page);
  await openGame(page, '/fred');
  await button(page, 'Hard').click();
  await press(page, 'Enter');
  await myTurn(page);
  const [first] = (await toy.seen()).flashes;
  await page.locator(`[data-pad=${first}]`).click();

  await page.reload();
  await expect(screen(page)).toContainText(/Paused.*Length: 2/);
  await press(page, 'Enter');
  await myTurn(page);
  const { flashes } = await toy.seen();
  expect(flashes).toEqual([first, expect.any(String)]);

  await press(page, 'k');
  await expect(page.getByRole('status')).toContainText('Link copied');
  await openGame(page, await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByText('To beat: 1')).toBeVisible();
  await press(page, 'Enter');
  await myTurn(page);
  await toy.forget();
  await press(page, 'Space');
  await myTurn(page);
  expect((await toy.seen()).flashes).toEqual(flashes);
});

test('passes axe fresh, in mid-game and lost', async ({ page }) => {
  await openGame(page, '/fred?board=classic-hard-1-2-550');
  await expectAccessible(page);
  await press(page, 'Enter');
  await myTurn(page);
  await expectAccessible(page);
  await press(page, 'KeyV');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('short of your friend’s 2');
  await expectAccessible(page);
  await expectNoPageScroll(page);
});

test('passes axe with each dialog open and on the ranking', async ({ page }) => {
  await openGame(page, '/fred');
  await button(page, 'Duel').click();
  for (const [opener, content] of [
    ['Help', 'three cheats'],
    ['Records', '16 pads'],
    ['Players', 'spare seat'],
    ['Menu', 'Speak the sequence'],
  ]) {
    await button(page, opener).click();
    await expect(page.getByRole('dialog')).toContainText(content);
    await expectAccessible(page);
    await press(page, 'Escape');
    await expect(gameArea(page)).toBeFocused();
  }
  await press(page, 'Enter', 'KeyQ', 'KeyW');
  await expect(page.getByRole('list', { name: 'Ranking' })).toBeVisible();
  await expectAccessible(page);
  await expectNoPageScroll(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the whole toy is in view, each tap is one press, and nothing moves at the end', async ({ page }) => {
    await openGame(page, CHALLENGE);
    await expect(button(page, 'Reset')).toBeInViewport({ ratio: 1 });
    const place = await button(page, 'Play!').boundingBox();
    await button(page, 'Play!').tap();
    for (const round of [['Blue'], ['Blue', 'Blue'], ['Blue', 'Blue', 'Red'], ['Green']]) {
      await myTurn(page);
      for (const pad of round) await button(page, pad).tap();
    }
    await expect(screen(page)).toContainText(/Game Over.*Length: 4/);
    await expect(button(page, 'Challenge a friend')).toBeInViewport({ ratio: 1 });
    expect(await button(page, 'Play!').boundingBox()).toEqual(place);
    await expectNoPageScroll(page);
  });

  test('two quick taps on a busy page are two presses', async ({ page }) => {
    await openGame(page, CHALLENGE);
    await button(page, 'Play!').tap();
    for (const length of [2, 3]) {
      await myTurn(page);
      await button(page, 'Cheat').tap();
      await expect(screen(page)).toContainText(`Length: ${length}`);
    }
    await myTurn(page);
    await tapQuickly(page, button(page, 'Blue'), button(page, 'Blue'));
    await button(page, 'Red').tap();
    await expect(screen(page)).toContainText('Length: 4');
  });

  test('the menu sets up a duel, where a double tap adds one step and no more', async ({ page }) => {
    await page.clock.install();
    await openGame(page, '/fred');
    await button(page, 'Menu').tap();
    await page.getByRole('dialog').getByLabel('Mode').selectOption('Duel');
    await expectAccessible(page);
    await button(page, 'Close').tap();
    await button(page, 'Play!').tap();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await button(page, 'Red').tap();
    await page.clock.runFor(250);
    await button(page, 'Red').tap();
    await expect(screen(page)).toContainText('Your turn, Player 2');
    await page.clock.runFor(1000);
    await button(page, 'Red').tap();
    await expect(screen(page)).toContainText('Your turn to add, Player 2');
  });
});
