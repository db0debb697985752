import { parseBoard } from '../../../packages/queener/src/rules/board.ts';
import { asPng, drawBoard } from '../../../packages/queener/src/rules/testing/pictures.ts';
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

const FIVE = '/queener?board=AAABC-AABBC-DDDEC-DDDEE-DDDEE';
// prettier-ignore
const ANSWER = [[1, 1], [2, 3], [3, 5], [4, 2], [5, 4]];
const TWO_STARS = '/queener?board=2*AABCCCDD-AABCCCDD-ABBCCCDD-AEBECCCF-EEEEEGCF-EEEEEGGF-EEEEEGGF-HHHHHHHH';
const TWO_WAYS = 'AABB-AABB-CCDD-CCDD';
const LARGEST = `/queener?board=${[...'ABCDEFGHIJKLMNOPQRST'].map((letter) => letter.repeat(20)).join('-')}`;

const TWELVE = `/queener?board=${[...'ABCDEFGHIJKL'].map((letter) => letter.repeat(12)).join('-')}`;

const cell = (page, row, column) => page.getByRole('gridcell', { name: `Row ${row}, column ${column},` });
const crosses = (page) => page.getByRole('gridcell', { name: 'crossed out' });
const heading = (page, name) => page.getByRole('heading', { name });

async function centreOf(page, row, column) {
  const { x, y, width, height } = await cell(page, row, column).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function expectPanelToFit(page) {
  await expectNoPageScroll(page);
  expect(await page.locator('.game-side').evaluate((side) => side.scrollHeight - side.clientHeight)).toBe(0);
}

/** Learns the board from the names of its cells, as a listener would. */
async function listenToBoard(page) {
  const rows = [];
  for (let row = 1; (await cursorName(page)).startsWith(`Row ${row},`); row++) {
    const letters = [];
    for (let name; (name = await cursorName(page)).includes(`column ${letters.length + 1},`);) {
      letters.push(/region (\w)/.exec(name)[1]);
      await press(page, 'ArrowRight');
    }
    rows.push(letters);
    await press(page, 'Home', 'ArrowDown');
  }
  return rows;
}

function workOut(rows, placed = []) {
  const row = placed.length;
  if (row === rows.length) return placed;
  const fits = (column) =>
    placed.every(
      (other, above) =>
        Math.abs(other - column) > (above === row - 1 ? 1 : 0) && rows[above][other] !== rows[row][column],
    );
  return [...rows.keys()]
    .filter(fits)
    .map((column) => workOut(rows, [...placed, column]))
    .find(Boolean);
}

function workOutStars(rows, stars, placed = []) {
  if (placed.length === rows.length * stars) return placed;
  const row = Math.floor(placed.length / stars);
  for (let column = placed.length % stars ? placed.at(-1)[1] + 2 : 0; column < rows.length; column++) {
    const fits =
      placed.every(([y, x]) => row - y > 1 || Math.abs(column - x) > 1) &&
      placed.filter(([, x]) => x === column).length < stars &&
      placed.filter(([y, x]) => rows[y][x] === rows[row][column]).length < stars;
    const all = fits && workOutStars(rows, stars, [...placed, [row, column]]);
    if (all) return all;
  }
}

test('a daily is won by keys, going only by what a screen reader says', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-25T12:00:00');
  await openGame(page, '/queener?daily=2026-12-21');
  await expectAccessible(page);
  const columns = workOut(await listenToBoard(page));
  for (const [row, column] of columns.entries())
    await press(
      page,
      row ? 'ArrowDown' : 'Control+Home',
      'Home',
      ...Array(column).fill('ArrowRight'),
      'Enter',
    );
  await expect(liveRegion(page)).toHaveText(/^Victory! .*3 hearts left/);
  await expect(gameArea(page)).toBeFocused();
  await expect(page.getByRole('button', { name: 'Copy result' })).toBeVisible();
  await expectPanelToFit(page);
  await expectAccessible(page);
});

test('a two-star board is won by keys, going only by what a screen reader says', async ({ page }) => {
  await openGame(page, TWO_STARS);
  await expect(gameArea(page)).toHaveAccessibleDescription(/Two queens in each row, column and region/);
  await expectAccessible(page);
  async function hear(...keys) {
    await press(page, ...keys);
    return liveRegion(page).textContent();
  }
  async function goTo(row, column) {
    await press(page, 'Control+Home', ...Array(row).fill('ArrowDown'), ...Array(column).fill('ArrowRight'));
  }
  const stars = Number(/Row 1 needs (\d) queens/.exec(await hear('a'))[1]);
  const rows = await listenToBoard(page);
  const queens = workOutStars(rows, stars);
  for (const [at, [row, column]] of queens.slice(0, -1).entries()) {
    await goTo(row, column);
    expect(await hear('Enter')).toContain(`Row ${row + 1} ${at % 2 ? 'is full' : 'needs 1 more queen'}.`);
  }
  // The last is found by asking what is left.
  const left = /Rows that need 1 queen: (\d+)\. Columns that need 1 queen: (\d+)\./.exec(await hear('b'));
  await goTo(left[1] - 1, left[2] - 1);
  expect(await hear('Enter')).toMatch(/^Victory! .*3 hearts left/);
  await expectPanelToFit(page);
  await expectAccessible(page);
});

test('is won by mouse: a drag and a double click are one undo step each', async ({ page }) => {
  await openGame(page, FIVE);
  async function drag(from, to) {
    await cell(page, ...from).hover();
    await page.mouse.down();
    await cell(page, ...to).hover();
    await page.mouse.up();
  }
  await drag([5, 1], [5, 5]);
  await expect(crosses(page)).toHaveCount(5);
  await drag([5, 2], [5, 3]);
  await expect(crosses(page)).toHaveCount(3);
  await press(page, 'u', 'u');
  await cell(page, 1, 1).dblclick();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/queen$/);
  await press(page, 'u', 'u');
  await expect(liveRegion(page)).toHaveText('Nothing to undo.');
  await cell(page, 1, 2).click();
  await expect(crosses(page)).toHaveCount(1);
  await cell(page, 1, 2).click();
  for (const place of ANSWER) await cell(page, ...place).dblclick();
  await expect(heading(page, 'Victory')).toBeVisible();
  await expect(crosses(page)).toHaveCount(0);
  await page.getByRole('button', { name: 'Quit' }).click();
  await expect(page).toHaveURL('/');
});

test('a right click marks, and a click that slips over a border marks the cell that it began on', async ({
  page,
}) => {
  await openGame(page, FIVE);
  for (const column of [1, 2, 2]) await cell(page, 4, column).click({ button: 'right' });
  await expect(crosses(page)).toHaveAccessibleName(/^Row 4, column 1,/);
  const { x, y } = await cell(page, 2, 2).boundingBox();
  await page.mouse.move(x + 3, y + 20);
  await page.mouse.down();
  await page.mouse.move(x - 4, y + 20, { steps: 7 });
  await page.mouse.up();
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/crossed out$/);
  await expect(crosses(page)).toHaveCount(2);
});

test('a trial, a win, its review and a lesson follow on from each other', async ({ page }) => {
  await openGame(page, FIVE);
  await press(page, 'ArrowRight', 'f', 'ArrowRight', 'x');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect(crosses(page)).toHaveAccessibleName(/^Row 1, column 2,/);
  for (const place of [[3, 3], ...ANSWER]) await cell(page, ...place).dblclick();
  await page.getByRole('button', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Summary' }).last().click();
  await page.getByRole('button', { name: 'a mistake' }).click();
  await expect(page.locator('.game-message')).toHaveText(/wrong queen on row 3, column 3. Waiting: Confined/);
  await expectPanelToFit(page);
  await expectAccessible(page);
  await page.getByRole('slider', { name: 'Move' }).press('End');
  await expect(page.getByRole('gridcell', { name: /queen$/ })).toHaveCount(5);
  await page.getByRole('button', { name: 'Queener' }).click();
  await expect(heading(page, 'Victory')).toBeVisible();

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(page.getByText('Lesson: 1 of 9')).toBeVisible();
  await press(page, 'l');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Dead end' }).click();
  await expect(page.getByRole('button', { name: 'Show why' })).toBeVisible();
  await press(page, 'n');
  await expect(page.getByRole('button', { name: 'Another' })).toBeVisible();
  await press(page, 'h', 'x');
  await expect(liveRegion(page)).toHaveText(/^Right! A queen on/);
  await expectAccessible(page);
});

test('a second tab shares the hearts, the hint and Game Over', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page, FIVE);
  await openGame(other, FIVE);
  await press(page, 'h');
  await cell(page, 1, 2).dblclick();
  await expect(other.getByText('Hearts: 2')).toBeVisible();
  await expectAccessible(page);
  await press(other, 'u', 'u', 'h');
  await expect(liveRegion(other)).toHaveText(/You have had this game’s hint/);
  for (const column of [3, 4]) await cell(other, 1, column).dblclick();
  await expect(heading(page, 'Game Over')).toBeVisible();
  await press(page, 'u');
  await page.reload();
  await expect(page.getByText('Hearts: 0')).toBeVisible();
  await expect(crosses(page)).toHaveCount(0);
  await expectPanelToFit(page);
  await expectAccessible(page);
});

test('the coach finishes an endless expert board', async ({ page }) => {
  await openGame(page, '/queener');
  await press(page, 'v', 'o', 'l');
  await page.getByText('Endless puzzles').click();
  await page.getByLabel('Size').selectOption('7');
  await page.getByLabel('Difficulty').selectOption('expert');
  await page.getByLabel('Seed').fill('regent');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'New puzzle' }).click();
  await expect(liveRegion(page)).toHaveText(/^Endless, 7×7, expert\./);
  let argued = false;
  while (!(await heading(page, 'Victory').isVisible())) {
    await press(page, 'h');
    await expect(liveRegion(page)).toHaveText(/applies it/);
    if (!argued && (argued = await page.getByRole('button', { name: 'Show why' }).isVisible())) {
      await page.getByRole('button', { name: 'Show why' }).click();
      await expect(liveRegion(page)).toHaveText(/^Step 1 of/);
      await expectPanelToFit(page);
      await expectAccessible(page);
    }
    await press(page, 'h');
    await expect(liveRegion(page)).toHaveText(/^(Crossed out|Queen on|Victory)/);
  }
  expect(argued).toBe(true);
});

test('a board is opened from a file, or dropped on the page', async ({ page }) => {
  await openGame(page, '/queener');
  await press(page, 'i');
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('ABCC-CCCC-CCDD-DDDD');
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await expect(page.getByRole('alert')).toHaveText('This board has no solution.');
  await expectAccessible(page);
  const buffer = Buffer.from(`\ufeffMy board\r\n\r\n${TWO_WAYS.replaceAll('-', '\r\n')}`, 'utf16le');
  await page.getByLabel('Open a file').setInputFiles({ name: 'board.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('gridcell')).toHaveCount(16);
  await expect(gameArea(page)).toBeFocused();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['AAABC\nAABBC\nDDDEC\nDDDEE\nDDDEE'], 'board.txt'));
    return data;
  });
  await gameArea(page).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('gridcell')).toHaveCount(25);
});

test('a screenshot is coached from its marks, but a finished one is no win', async ({ page }) => {
  const board = parseBoard(FIVE.split('=')[1]);
  async function bring(marks) {
    await press(page, 'i');
    const buffer = Buffer.from(asPng(drawBoard(board, marks)));
    await page
      .getByRole('dialog')
      .locator('[type=file]')
      .first()
      .setInputFiles({ name: 'shot.png', mimeType: 'image/png', buffer });
  }
  await openGame(page, '/queener');
  await bring({ queens: [0, 7, 14, 16, 23] });
  await expect(page.getByText('That board was solved already')).toBeVisible();
  await expect(gameArea(page)).toBeFocused();
  await bring({ queens: [1], crosses: [19] });
  await expect(page.getByText('Queens: 1 of 5')).toBeVisible();
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'h');
  await expect(liveRegion(page)).toHaveText(/The queen on row 1, column 2 is in no solution/);
  await press(page, 'u');
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/empty$/);
  await expect(crosses(page)).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  /** Puts fingers down, moves them through each further frame, and lifts them. */
  async function touch(page, first, ...frames) {
    const session = await page.context().newCDPSession(page);
    const send = (type, points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
    await send('touchStart', first);
    for (const points of frames) await send('touchMove', points);
    await send('touchEnd', []);
  }

  test('is won by touch, by double taps and with the queen tool', async ({ page }) => {
    await openGame(page, FIVE);
    await tapQuickly(page, cell(page, 1, 1), cell(page, 1, 1));
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/queen$/);
    await page.getByRole('button', { name: 'Undo' }).tap();
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/empty$/);
    await page.getByRole('button', { name: 'Queen', exact: true }).tap();
    for (const place of ANSWER) await cell(page, ...place).tap();
    await expect(heading(page, 'Victory')).toBeInViewport();
    await expect(crosses(page)).toHaveCount(0);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test('quick taps on a busy page each mark once', async ({ page }) => {
    await openGame(page, FIVE);
    await tapQuickly(page, cell(page, 1, 1), cell(page, 3, 3), cell(page, 5, 5));
    await cell(page, 5, 1).tap();
    await expect(cell(page, 5, 1)).toHaveAccessibleName(/crossed out$/);
    await expect(crosses(page)).toHaveCount(4);
  });

  test('a finger paints, and a pinch marks nothing', async ({ page }) => {
    await openGame(page, FIVE);
    const row = await Promise.all([1, 2, 3, 4, 5].map((column) => centreOf(page, 3, column)));
    await touch(
      page,
      [await centreOf(page, 1, 1)],
      [await centreOf(page, 2, 1)],
      [await centreOf(page, 4, 1)],
    );
    await expect(crosses(page)).toHaveCount(4);
    await touch(page, [row[2], row[3]], [row[1], row[4]], [row[0], row[4]]);
    await press(page, 'u', 'u');
    await expect(liveRegion(page)).toHaveText('Nothing to undo.');
  });

  test('on a 12×12 a tap that rolls, a bowed drag and a tap on a row number are taken as meant', async ({
    page,
  }) => {
    await openGame(page, TWELVE);
    const along = (steps, pointAt) => Array.from({ length: steps + 1 }, (_, step) => [pointAt(step / steps)]);
    const edge = await cell(page, 9, 1).boundingBox();
    await touch(page, [{ x: edge.x - 6, y: edge.y + edge.height / 2 }]);

    const { x, y, width } = await cell(page, 2, 2).boundingBox();
    await touch(page, ...along(7, (t) => ({ x: x + width - 2 + 7 * t, y: y + width / 2 })));
    await expect(crosses(page)).toHaveAccessibleName(/^Row 2, column 2,/);

    const from = await centreOf(page, 6, 1);
    await touch(
      page,
      ...along(30, (t) => ({ x: from.x + 11 * width * t, y: from.y - 0.8 * width * Math.sin(Math.PI * t) })),
    );
    await expect(page.getByRole('gridcell', { name: /^Row 6,.*crossed out/ })).toHaveCount(12);
    await expect(crosses(page)).toHaveCount(13);
  });

  test('a double tap that straddles a border is one queen', async ({ page }) => {
    await openGame(page, FIVE);
    const { x, y, width } = await cell(page, 1, 1).boundingBox();
    const spot = (by) => ({ boundingBox: () => ({ x: x + width + by, y: y + 20, width: 0, height: 0 }) });
    await tapQuickly(page, spot(-3), spot(3));
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/queen$/);
    await expect(crosses(page)).toHaveCount(0);
  });

  test('a trial is made by thumb, and moves no control', async ({ page }) => {
    await openGame(page, '/queener?board=AAABC-DABBC-DDDEC-DDDEE-DDDEE');
    const undo = page.getByRole('button', { name: 'Undo' });
    const before = await undo.boundingBox();
    await page.getByRole('button', { name: 'Trial' }).tap();
    await cell(page, 1, 1).tap();
    await cell(page, 1, 2).tap();
    await expect(cell(page, 1, 2)).toHaveAccessibleName(/trial X$/);
    await expectNoPageScroll(page);
    expect(await undo.boundingBox()).toEqual(before);
    await page.getByRole('button', { name: 'Keep' }).tap();
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/A, queen$/);
  });

  test('20×20 zooms to cells that a finger can hit, and scrolls without marking', async ({ page }) => {
    await openGame(page, LARGEST);
    await expect(page.getByRole('button', { name: 'Zoom' })).toBeInViewport();
    await page.getByRole('button', { name: 'Zoom' }).tap();
    expect((await cell(page, 1, 1).boundingBox()).width).toBeGreaterThanOrEqual(24);
    await touch(
      page,
      ...(await Promise.all([7, 5, 3, 1].map(async (line) => [await centreOf(page, line, line)]))),
    );
    await expect(cell(page, 1, 1)).not.toBeInViewport();
    await expect(crosses(page)).toHaveCount(0);
    await press(page, 'Control+End', 'x');
    await expect(crosses(page)).toBeInViewport();
    await expectAccessible(page);
  });
});

test('zoom keeps the cursor in view', async ({ page }) => {
  await openGame(page, LARGEST);
  await press(page, 'Control+End', 'z');
  await expect(page.getByRole('button', { name: 'Zoom' })).toHaveAttribute('aria-pressed', 'true');
  await expect(cell(page, 20, 20)).toBeInViewport({ ratio: 1 });
  await expect(cell(page, 1, 1)).not.toBeInViewport();
});

test('the level list opens on the level in play, and arrows move through it', async ({ page }) => {
  await openGame(page, '/queener');
  await press(page, 'l');
  await expect(page.getByRole('button', { name: /^1 / })).toBeFocused();
  await press(page, ...Array(4).fill('ArrowDown'));
  await expect(page.getByRole('button', { name: /^5 / })).toBeFocused();
  await press(page, 'Enter');
  await expect(gameArea(page)).toBeFocused();
  await expect(liveRegion(page)).toHaveText(/One queen in each row/);
  await press(page, 'l');
  await expect(page.getByRole('button', { name: /^5 / })).toBeFocused();
});
