import { readFile } from 'node:fs/promises';
import {
  expect,
  expectAccessible,
  gameArea,
  expectNoPageScroll,
  liveRegion,
  openGame,
  PHONE,
  press,
  test,
} from './fixtures.ts';

const slot = (page, row, column) => page.getByRole('gridcell', { name: `Row ${row}, column ${column},` });
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function expectPanelToFit(page) {
  expect(await page.locator('.game-side').evaluate((side) => side.scrollHeight - side.clientHeight)).toBe(0);
}

test('a table is designed, proved, opened and played by keys alone', async ({ page }) => {
  await openGame(page, '/gemology/designer');
  await press(page, '5', 'ArrowUp', '2', 'ArrowUp', '5', 'ArrowRight', '2');
  await expect(liveRegion(page)).toContainText('The emerald at row 6, column 2 has nothing under it.');
  await expectAccessible(page);
  await press(page, 'ArrowDown', '5', 'ArrowDown', '2');
  await expect(liveRegion(page)).toContainText('No faults');

  await press(page, 'p');
  await expect(button(page, 'Open the test')).toBeHidden();
  await press(page, 'Shift+ArrowRight', 'ArrowUp', 'ArrowUp', 'Shift+ArrowLeft');
  await expect(liveRegion(page)).toContainText('Adviser: a shorter solution exists, of 1 swap.');
  await expect(page.getByText('Gems: 6')).toBeVisible();
  await expectAccessible(page);
  await expectPanelToFit(page);

  await press(page, 'Tab', 'T', 'Tab', 'ArrowDown');
  await expect(page.getByLabel('Allowance')).toHaveValue('2');
  await press(page, 'ArrowUp', 'Enter', 'o');
  const link = page.getByLabel('Link to your table');
  await expect(link).toHaveValue(/\/gemology\?check=\w+&board=RE-ER-RE&swaps=3&title=T&design=new$/);
  await expectAccessible(page);
  const address = await link.inputValue();
  await press(page, 'Escape');
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'e');
  await expect(page.getByRole('region', { name: 'Result' })).toBeHidden();

  await openGame(page, address);
  await press(page, 'ArrowUp', 'Shift+ArrowRight');
  await expect(page.getByRole('dialog', { name: 'Table cleared' })).toContainText('2 to spare');
});

test('a drag paints as one undo step, and the largest table’s panel fits', async ({ page }) => {
  await openGame(page, '/gemology/designer');
  await page.getByLabel('Rows').selectOption('12');
  await page.getByLabel('Columns').selectOption('12');
  await button(page, 'Topaz').click();
  await slot(page, 12, 1).hover();
  await page.mouse.down();
  for (const column of [2, 3, 4]) await slot(page, 12, column).hover();
  await page.mouse.up();
  await expect(page.getByText('Gems: 4')).toBeVisible();
  await expect(liveRegion(page)).toContainText('Topaz in 4 slots');
  await expectPanelToFit(page);
  await press(page, 'u');
  await expect(page.getByText('Gems: 0')).toBeVisible();
  await slot(page, 1, 12).click();
  await expect(slot(page, 1, 12)).toHaveAccessibleName(/topaz, fault/);
});

test('a draft outlasts a reload, and a downloaded design is imported again', async ({ page }) => {
  await openGame(page, '/gemology/designer?board=.OO.-DODD&swaps=4');
  await button(page, 'Keep').click();
  await page.getByLabel('Name').fill('Éboulis');
  await press(page, 'Enter');
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'e');
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download as text').click(),
  ]);
  const buffer = await readFile(await download.path());
  await press(page, 'Escape');
  await press(page, 'n');

  await page.reload();
  await expect(page.getByText('Gems: 0')).toBeVisible();
  await button(page, 'My boards').click();
  await expect(button(page, 'Éboulis 6 gems')).toBeVisible();
  await press(page, 'Escape');
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'i');
  await page.getByLabel('Open a file').setInputFiles({ name: 'design.txt', mimeType: 'text/plain', buffer });
  await expect(gameArea(page)).toBeFocused();
  await expect(page.getByLabel('Title')).toHaveValue('Éboulis');
  await expect(slot(page, 7, 2)).toHaveAccessibleName(/opal$/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('on a 12×12, a rolling tap paints one slot and a bowed stroke keeps to its row', async ({
    page,
    context,
  }) => {
    await openGame(page, `/gemology/designer?board=${Array(12).fill('.'.repeat(12)).join('-')}&swaps=1`);
    await button(page, 'Topaz').tap();
    await expectNoPageScroll(page);
    const touchscreen = await context.newCDPSession(page);
    async function draw(first, ...rest) {
      const touch = (type, ...touchPoints) =>
        touchscreen.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', first);
      for (const point of rest) await touch('touchMove', point);
      await touch('touchEnd');
    }

    const edge = await slot(page, 6, 6).boundingBox();
    await draw(...[-4, -1, 3].map((by) => ({ x: edge.x + edge.width + by, y: edge.y + edge.height / 2 })));
    await expect(page.getByRole('gridcell', { name: 'topaz' })).toHaveCount(1);

    const { x, y, width, height } = await slot(page, 11, 1).boundingBox();
    const bow = (step) => height * 0.65 * Math.sin((Math.PI * step) / 15);
    await draw(
      ...Array.from({ length: 16 }, (_, step) => ({
        x: x + width / 2 + (step * width) / 3,
        y: y + height / 2 - bow(step),
      })),
    );
    await expect(page.getByRole('gridcell', { name: /^Row 11, .*topaz/ })).toHaveCount(6);
    await expect(page.getByRole('gridcell', { name: 'topaz' })).toHaveCount(7);
  });
});
