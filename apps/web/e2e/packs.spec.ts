import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  expect,
  expectAccessible,
  gameArea,
  liveRegion,
  openGame,
  pagesIn,
  PHONE,
  press,
  test,
} from './fixtures.ts';
import { button } from './players.ts';

const parlour = (input, ...args) =>
  String(execFileSync(process.execPath, ['../cli/dist/parlour.js', ...args], { input })).trim();
const linkOf = (pack) => parlour(JSON.stringify(pack), 'pack');

const VANES = { game: 'weathervane', board: '{"start":[7,6],"links":[[1],[]],"pinned":[],"target":0}' };
const GEMS = { game: 'gemology', board: 'RS-SR-RS', swaps: 1, title: '<i>Gems</i>' };
const QUEENS = { game: 'queener', board: 'AABB-AABB-CCDD-CCDD' };
const MIXED = {
  title: '<b>Class</b> 4b',
  puzzles: [VANES, GEMS, QUEENS, { game: 'island', board: 'first-landing' }],
};

const tiles = (page) => page.getByRole('list', { name: 'Puzzles' }).getByRole('link');
const names = (page) =>
  page
    .getByRole('textbox', { name: /^Title of puzzle/ })
    .evaluateAll((all) => all.map((field) => field.value || field.placeholder));
const fileOf = (text) => ({ name: 'pack.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function editLesson(page) {
  await page.goto('/pack');
  await button(page, 'Looking ahead').click();
  await expect(tiles(page).last()).toContainText('Four in Hand');
  await button(page, 'Keep').click();
  await button(page, 'Edit').click();
  await expect(button(page, 'Remove Four in Hand')).toBeVisible();
}

test('a win leads to the next puzzle, and the last to a summary', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${linkOf({ title: 'Two', puzzles: [VANES, GEMS] })}).`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Two');
  await tiles(page).first().click();
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'Enter');
  await page.reload();
  await expect(page.getByText('Moves: 1')).toBeVisible();
  await press(page, 'ArrowRight', 'Enter');
  await button(page, 'Next puzzle').click();
  await expect(page.getByText('Swaps: 0 of 1')).toBeVisible();
  await expect(liveRegion(page)).toHaveText('2 of 2: <i>Gems</i>');
  await expect(gameArea(page)).toBeFocused();
  await page.getByRole('gridcell', { name: /^Row 7, column 1,/ }).click();
  await press(page, 'Shift+ArrowRight');
  await button(page, 'See the summary').click();
  await expect(page.getByRole('heading', { name: 'Pack complete' })).toBeVisible();
  await button(page, 'Copy summary').click();
  await expect(liveRegion(page)).toHaveText('Summary copied.');
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Parlour · Two',
    '2 of 2 solved',
    '1. Puzzle 1 · Solved: 2 moves, par 3 ★',
    '2. <i>Gems</i> · Solved: 1 of 1 swap',
  ]);
  await expectAccessible(page);
});

test('a pack of all four games has pictures, a code and a file, and its titles stay text', async ({
  page,
}) => {
  await page.goto(linkOf(MIXED));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(MIXED.title);
  await expect(tiles(page).locator('.still-picture svg')).toHaveCount(4);
  await expect(tiles(page)).toContainText(['Puzzle 1', GEMS.title, 'Puzzle 3', 'First Landing']);
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expectAccessible(page);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as a file').click(),
  ]);
  const saved = readFileSync(await download.path(), 'utf8');

  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await page.goto('/pack');
  await page.getByLabel('Open a file').setInputFiles(fileOf(saved.replace('RS-SR-RS', 'RS-SX-RS')));
  await expect(page.getByRole('alert')).toHaveText(/^Puzzle 2: .*X/);
  await page.getByLabel('Open a file').setInputFiles(fileOf(saved));
  await expect(page).toHaveURL(link);
  await tiles(page).last().click();
  await expect(page.getByText('Population: 0')).toBeVisible();
  await button(page, 'Pack').click();
  await expect(tiles(page)).toHaveCount(4);
});

test('a hundred puzzles travel in a link, which says that it is too long for a code', async ({ page }) => {
  const made = parlour('', 'generate', 'queener', '--size', '9', '--count', '100', '--seed', 'a', '--json');
  const puzzles = made.split('\n').map((line) => ({ game: 'queener', board: JSON.parse(line).board }));
  await page.goto(linkOf({ title: 'A hundred', puzzles }));
  await expect(tiles(page).locator('.still-picture svg')).toHaveCount(100);
  await button(page, 'Share').click();
  await expect(page.getByText('too long for a QR code')).toBeVisible();
});

test('puzzles are added from the board, levels, a daily, a generator and a paste', async ({ page }) => {
  await openGame(page, '/weathervane');
  await press(page, 'Control+k');
  await page.keyboard.type('add to a pack\n');
  await expect(page.getByLabel('Title of a new pack')).toBeFocused();
  await page.keyboard.type('Friday\n');
  await expect(liveRegion(page)).toHaveText('Added to “Friday” as puzzle 1.');
  await page.goto('/');
  await page.getByRole('link', { name: /^Packs/ }).click();
  await page.getByRole('button', { name: /^Friday/ }).click();
  await button(page, 'Edit').click();

  async function add(game, source, fill, said) {
    await button(page, 'Add puzzles').click();
    await page.getByRole('combobox', { name: 'Game' }).selectOption(game);
    await button(page, source).click();
    await fill();
    await button(page, 'Add to the pack').click();
    await expect(liveRegion(page)).toHaveText(said);
  }
  await add(
    'Island',
    'Levels',
    async () => {
      await page.getByLabel('The Pass').check();
      await expectAccessible(page);
    },
    'Added 1 puzzle.',
  );
  await add('Gemology', 'A daily', () => page.getByLabel('Date').fill('2026-01-05'), 'Added 1 puzzle.');
  await add(
    'Queener',
    'Generated',
    async () => {
      await page.getByLabel('Size').selectOption('7');
      await page.getByLabel('Difficulty').selectOption('easy');
    },
    'Added 6 puzzles.',
  );
  await add(
    'Queener',
    'Paste',
    async () => {
      await page
        .getByRole('dialog')
        .getByRole('textbox')
        .fill('See http://localhost/gemology?board=RS-SR-RS&swaps=2.');
      await expect(page.getByRole('combobox', { name: 'Game' })).toHaveValue('gemology');
    },
    'Added 1 puzzle.',
  );
  await expectAccessible(page);
  await button(page, 'Play or send').click();
  await expect(tiles(page)).toContainText([
    'First Breeze',
    'The Pass',
    'Daily, 5 Jan 2026',
    ...Array(6).fill('Queener · 7×7, easy'),
    '6 gems, 2 swaps',
  ]);
});

test('every pasted link is added, in order, or else the bad one is named', async ({ page }) => {
  await page.goto('/pack');
  await button(page, 'New pack').click();
  await button(page, 'Add puzzles').click();
  await button(page, 'Paste').click();
  const field = page.getByRole('dialog').getByRole('textbox');
  const links = `1. http://localhost/weathervane?level=first-breeze
    2. http://localhost/gemology?board=RS-SR-RS&title=Gems,http://localhost/island?board=the-pass`;
  await field.fill(links.replace('-SR-', '-SX-'));
  await button(page, 'Add to the pack').click();
  await expect(page.getByRole('alert')).toHaveText(/^Puzzle 2: .*X/);
  await field.fill(links);
  await button(page, 'Add to the pack').click();
  await expect.poll(() => names(page)).toEqual(['First Breeze', 'Gems', 'The Pass']);
});

test('a pack is arranged by keys and by drag, and a removal can be taken back', async ({ page }) => {
  await editLesson(page);
  await button(page, 'Move First Facet down').focus();
  await press(page, 'Enter', 'ArrowDown');
  await expect(liveRegion(page)).toHaveText('Moved to place 3 of 6.');
  await expect(button(page, 'Move First Facet down')).toBeFocused();
  await press(page, 'Delete');
  await expect(button(page, 'Remove One, Two')).toBeFocused();
  await button(page, 'Put back First Facet').click();
  await page.getByLabel('Title of puzzle 1').fill('Start here ');
  await page.locator('[data-handle]').nth(3).dragTo(page.locator('[data-handle]').nth(1));
  const order = ['Start here', 'One, Two', 'Chain Letter', 'First Facet', 'Quiet Move', 'Four in Hand'];
  await expect.poll(() => names(page)).toEqual(order);
  await page.reload();
  await expect.poll(() => names(page)).toEqual(order);

  await button(page, 'Packs').click();
  await button(page, 'Delete Looking ahead').click();
  await button(page, 'Put back Looking ahead').click();
  await page.reload();
  await expect(button(page, 'Delete Looking ahead')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a thumb drags a puzzle to its place', async ({ page }) => {
    await editLesson(page);
    const [from, to] = await Promise.all(
      [1, 0].map((at) => page.locator('[data-handle]').nth(at).boundingBox()),
    );
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, box) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: box ? [{ x: box.x + 30, y: box.y + 30 }] : [],
      });
    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchEnd');
    await expect.poll(async () => (await names(page)).slice(0, 2)).toEqual(['Landslip', 'First Facet']);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test('a booklet has its answers on paper alone, and printing them counts as help', async ({ page }) => {
  await page.goto(linkOf(MIXED));
  await button(page, 'Print').click();
  await expect(page.getByRole('img', { name: 'QR code that opens the pack' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Answers' })).toBeHidden();
  await expectAccessible(page);
  expect(await pagesIn(page)).toBe(3);
  await page.emulateMedia({ media: 'print' });
  await expect(
    page.getByRole('img', { name: 'Swap 1: row 2, column 1 with row 2, column 2.' }),
  ).toBeVisible();
  await expect(page.getByRole('img', { name: /it wins in \d:\d\d\. \w+ at \d+,\d+/ })).toBeVisible();
  await page.emulateMedia({ media: null });
  await page.getByLabel('Answers at the back').uncheck();
  expect(await pagesIn(page)).toBe(2);
  await button(page, 'Pack').click();
  await tiles(page).nth(2).click();
  await expect(page.getByText(/so a win counts as helped/)).toBeVisible();
});

test('Queener’s review leads back into the pack', async ({ page }) => {
  await page.goto(linkOf({ title: 'One', puzzles: [QUEENS] }));
  await button(page, 'Start').click();
  await expect(gameArea(page)).toBeFocused();
  const address = page.url();
  for (const [row, column] of [
    [1, 2],
    [2, 4],
    [3, 1],
    [4, 3],
  ]) {
    await press(page, 'Control+k');
    await page.keyboard.type(`${row} ${column}\n`);
    await expect(gameArea(page)).toBeFocused();
    await press(page, 'q');
  }
  await page.getByRole('button', { name: /^Review/ }).click();
  await button(page, 'Queener').click();
  await expect(page).toHaveURL(address);
  await expect(button(page, 'See the summary')).toBeVisible();
});
