import { FIRST_LANDING } from '@parlour/island/content';
import {
  cursorName,
  expect,
  expectAccessible,
  expectNoPageScroll,
  gameArea,
  liveRegion,
  openGame,
  PHONE,
  press,
  tapQuickly,
  test,
} from './fixtures.ts';
import { forgetEverything } from './stored.ts';

const linkTo = (start) =>
  `/island?${new URLSearchParams({ board: JSON.stringify({ ...FIRST_LANDING, start }) })}`;

const result = (page) => page.getByRole('region', { name: 'Result' });
const cell = (page, name) => page.getByRole('region', { name: 'Island' }).getByRole('gridcell', { name });

/** The game takes up to a second from each frame, so one frame a second passes time at little cost. */
async function passSeconds(page, seconds) {
  for (let second = 0; second < seconds; second++) await page.clock.fastForward(1000);
}

async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

test('the first scenario is won by keys, going only by what a screen reader says', async ({ page }) => {
  await openGame(page, '/island');
  await expect(gameArea(page)).toHaveAccessibleDescription(/Settle 50 people.*J finds a spot/);
  for (let hints = 0; hints < 40; hints++) {
    await press(page, 'h');
    await expect(liveRegion(page)).toHaveText(/^(Build or plan a |This layout is enough)/);
    if ((await liveRegion(page).textContent()).includes('Run the clock')) break;
    expect(await cursorName(page)).toMatch(/empty, cursor, \d+ gold, \d+ steps? from Warehouse 1$/);
    await press(page, 'Enter');
    await expect(liveRegion(page)).toHaveText(/^(Built|Planned) /);
  }
  await press(page, '}');
  await expect(liveRegion(page)).toContainText('Victory! 50 people');
  await expect(gameArea(page)).toBeFocused();
  await expect(result(page)).toContainText('Gold medal');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Quit' }).click();
  await expect(page.getByText('1 of 7 islands settled')).toBeVisible();
});

test('a mouse builds and demolishes, and the arrows work after every click', async ({ page }) => {
  await openGame(page, '/island');
  await expectAccessible(page);
  const palette = page.getByRole('group', { name: 'Build' });
  await palette.getByRole('button', { name: 'Sawmill 50 gold' }).click();
  await press(page, 'ArrowRight');
  expect(await cursorName(page)).toMatch(/^9,8 empty/);
  await cell(page, /^3,2 empty/).hover();
  await expect(page.getByText('50 gold, 11 steps from Warehouse 1')).toBeVisible();
  await cell(page, /^3,2 empty/).click();
  await expect(page.getByText('Gold: 250')).toBeVisible();
  await expect(cell(page, '3,2 Sawmill 1')).toHaveAttribute('aria-current', 'true');
  await palette.getByRole('button', { name: 'Demolish' }).click();
  await press(page, 'ArrowDown');
  expect(await cursorName(page)).toMatch(/^3,3 empty/);
  await expect(cell(page, /^3,2 empty/)).toBeVisible();
});

test('a settlement in debt is warned, and then lost', async ({ page }) => {
  await stopTime(page);
  await openGame(page, linkTo({ ...FIRST_LANDING.start, gold: 40 }));
  await press(page, '4', 'ArrowUp', 'Enter', 'ArrowRight', 'Enter', 'f', 'f');
  await passSeconds(page, 3);
  await expect(liveRegion(page)).toHaveText(/You are in debt/);
  await passSeconds(page, 5);
  await press(page, 'Space', 'p');
  await expect(page.getByText(/^Bankrupt in 1:\d\d/)).toBeVisible();
  await page.clock.resume();
  await expectAccessible(page);
  await press(page, 'Space');
  await passSeconds(page, 20);
  await expect(result(page)).toContainText('Game Over');
  await expectAccessible(page);
  await result(page).getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Gold: 40')).toBeVisible();
  await expect(cell(page, /^9,7 empty, House planned, number 2/)).toBeVisible();
});

test('the largest island fits the window in whole pixels, and its dialogs pass axe', async ({ page }) => {
  await openGame(page, '/island');
  await press(page, '?');
  await expect(page.getByText(/^A badge marks/)).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Escape', 'l');
  await expect(page.getByRole('button', { name: 'The Great Isle' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'The Great Isle' }).click();
  await expect(gameArea(page)).toBeFocused();
  await expect(cell(page, /^23,23 /)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('button', { name: 'Zoom' })).toBeInViewport({ ratio: 1 });
  await expectNoPageScroll(page);
  const { width, height } = await cell(page, /^0,0 /).boundingBox();
  expect([width % 1, height]).toEqual([0, width]);
  expect(width).toBeGreaterThanOrEqual(24);
});

test('two tabs follow each other', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page, '/island');
  await openGame(other, '/island');
  await press(other, '4', 'ArrowUp', 'Enter');
  await expect(page.getByText('Gold: 280')).toBeVisible();
  await press(page, 'u');
  await expect(other.getByText('Gold: 300')).toBeVisible();
});

test('Share copies a link to the same scenario', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page, '/island');
  await press(page, 'l');
  await page.getByRole('button', { name: 'The Great Isle' }).click();
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(liveRegion(page)).toHaveText('Link copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await forgetEverything(page);
  await openGame(page, link);
  await expect(cell(page, '11,14 Warehouse 1')).toBeVisible();
});

async function centreOf(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a bowed drag plans a straight line as one move, and a right click cancels', async ({ page }) => {
  await openGame(page, '/island');
  await press(page, '4');
  const [from, to] = [await centreOf(page, /^6,8 /), await centreOf(page, /^10,9 /)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 12 });
  await page.mouse.up();
  await expect(cell(page, /^(6|7|9|10),8 empty, House planned/)).toHaveCount(4);
  const planned = cell(page, /^6,8 /);
  const [plot, drawing] = [await planned.boundingBox(), await planned.locator('[data-art]').boundingBox()];
  expect(drawing.y).toBeGreaterThanOrEqual(plot.y);
  expect(drawing.y + drawing.height).toBeLessThanOrEqual(plot.y + plot.height);
  await expectAccessible(page);
  await press(page, 'u');
  await expect(cell(page, /planned/)).toHaveCount(0);
  await cell(page, /^3,3 /).click({ button: 'right' });
  await cell(page, /^3,3 /).click();
  await expect(page.getByText('Gold: 300')).toBeVisible();
  await press(page, ':');
  await page.keyboard.type('11,3');
  await expect(page.getByRole('dialog')).toContainText('11,3 empty');
  await press(page, 'Enter');
  await expect(cell(page, /^11,3 /)).toHaveAttribute('aria-current', 'true');
});

test('a town is reviewed, rewound, and watched from its link', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page, '/island');
  await press(
    page,
    'q',
    ...[...'1234444344443441'].flatMap((kind) => [kind, 'j', 'Enter']),
    '4',
    'j',
    'Enter',
    '}',
  );
  await result(page).getByRole('button', { name: 'Why was I slow?' }).click();
  await expect(page.getByText(/^Replayed with that one change.* sooner\.$/)).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'c');
  await expect(liveRegion(page)).toHaveText('Link to this town copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeLessThan(200);

  await press(page, '{');
  await expect(page.getByRole('slider')).toBeFocused();
  await expect(page.getByRole('dialog').locator('.island-land')).toBeVisible();
  await press(page, 'Home', 'ArrowRight', 'ArrowRight');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Carry on from here' }).click();
  await expect(page.getByText('Time: 0:02')).toBeVisible();

  await openGame(page, link);
  await page.getByRole('button', { name: 'Watch the link’s town' }).click();
  await expect(page.getByRole('dialog').getByText(/^0:[1-5]\d, \d+ p/)).toBeVisible();
});

test('a daily opens, and hints are followed on it while the clock runs', async ({ page }) => {
  await openGame(page, '/island?daily=2026-12-21');
  for (const answer of [/^Built /, /^Planned a /]) {
    await press(page, 'Space', 'h');
    await expect(liveRegion(page)).toHaveText(/^Build or plan a /);
    await press(page, 'Enter');
    await expect(liveRegion(page)).toHaveText(answer);
    await press(page, 'q');
  }
  await press(page, 'l');
  await page.getByText('Endless puzzles').click();
  await page.getByLabel('Side').selectOption('8');
  await page.getByRole('button', { name: 'New puzzle' }).click();
  await expect(page.getByRole('gridcell')).toHaveCount(64);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('all that a move needs shares the screen, and a small cell is previewed before it is built on', async ({
    page,
  }) => {
    await openGame(page, '/island?level=the-great-isle');
    await page.getByRole('button', { name: 'Sawmill' }).tap();
    await cell(page, /^12,13 /).tap();
    await expect(liveRegion(page)).toHaveText(/^50 gold, 2 steps from Warehouse 1\. Tap again/);
    await expect(page.getByText('Gold: 600')).toBeVisible();
    await cell(page, /^12,13 /).tap();
    await expect(liveRegion(page)).toHaveText(/^Built Sawmill 1 at 12,13/);
    for (const part of [
      page.getByRole('group', { name: 'Build' }),
      page.getByRole('button', { name: 'Run' }),
      page.getByRole('button', { name: 'Undo' }),
      page.getByRole('region', { name: 'Inspector' }),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expectNoPageScroll(page);
    await expectAccessible(page);
  });

  test('on its side, a hint can be read beside the palette and the controls', async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await openGame(page, '/island?level=the-skerry');
    await page.getByRole('button', { name: 'Hint' }).tap();
    for (const part of [
      page.getByText(/^Build or plan a /),
      page.getByRole('group', { name: 'Build' }),
      page.getByRole('button', { name: 'Undo' }),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
  });

  test('quick taps on two small cells of a busy page build on neither', async ({ page }) => {
    await openGame(page, '/island?level=the-great-isle');
    await page.getByRole('button', { name: 'Sawmill' }).tap();
    await tapQuickly(page, cell(page, /^12,17 /), cell(page, /^12,13 /));
    await expect(liveRegion(page)).toHaveText(/^50 gold, 2 steps from Warehouse 1\. Tap again/);
    await expect(page.getByText('Gold: 600')).toBeVisible();
  });

  test('Zoom opens on the warehouse, with cells that one tap builds on', async ({ page }) => {
    await openGame(page, '/island');
    await page.getByRole('button', { name: 'Fishery' }).tap();
    await page.getByRole('button', { name: 'Zoom' }).tap();
    await expect(cell(page, /^8,8 /)).toBeInViewport({ ratio: 1 });
    await cell(page, /^11,11 /).tap();
    await expect(liveRegion(page)).toHaveText(/Built Fishery 1 at 11,11/);
  });

  test('with Plan on, a finger drags a line of plans', async ({ page, context }) => {
    await openGame(page, '/island');
    await page.getByRole('button', { name: 'Plan' }).tap();
    await page.getByRole('button', { name: 'House 20' }).tap();
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [from, to] = [await centreOf(page, /^4,4 /), await centreOf(page, /^4,9 /)];
    await touch('touchStart', from);
    for (let part = 1; part <= 10; part++)
      await touch('touchMove', { x: from.x + part, y: from.y + ((to.y - from.y) * part) / 10 });
    await touch('touchEnd');
    await expect(cell(page, /^4,\d empty, House planned/)).toHaveCount(6);
  });
});

test('the board as text follows the clock, which says nothing', async ({ page }) => {
  await openGame(page, '/island');
  await press(page, '1', 'ArrowUp', 'Enter', 'Space', 'Shift+T');
  const text = page.getByRole('region', { name: 'The board as text' });
  await expect(text).toContainText(/0:0[3-9]|0:[1-5]\d/, { timeout: 15_000 });
});
