import { expect, expectAccessible, expectNoPageScroll, gameArea, openGame, press, test } from './fixtures.ts';

const verdict = (page) => page.getByRole('region', { name: 'Verdict' });
const cell = (page, row, column) => page.getByRole('gridcell', { name: `Row ${row}, column ${column},` });

test('a board is painted by keys and mouse, kept, shared and played', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page, '/queener/editor');
  await page.getByLabel('Size').selectOption('4');
  await gameArea(page).focus();
  await press(page, 'f', 'b', 'ArrowDown', ...Array(3).fill('Shift+ArrowRight'));
  await expect(verdict(page)).toContainText('2 regions to add');
  await expectAccessible(page);
  for (const [row, region] of [
    [3, 'C'],
    [4, 'D'],
  ]) {
    await page.getByRole('button', { name: `Region ${region}` }).click();
    await cell(page, row, 1).dragTo(cell(page, row, 4));
  }
  await expect(verdict(page)).toContainText('Several solutions');
  await expectAccessible(page);
  await cell(page, 1, 2).click();
  await expect(verdict(page)).toContainText('One solution');

  await press(page, 'e');
  await expect(page.getByText('Region A is in several pieces')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Copy Link' }).click();
  await expect(page.getByRole('dialog')).toContainText('Link copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /\/queener\?check=\w+&board=ABAA-CCCC-DDDD-BBBB&colours=[\da-f-]+$/,
  );

  await press(page, 'Escape');
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'k');
  await expect(page.getByLabel('Name')).toBeFocused();
  await page.keyboard.type('Stripes\n');
  await expect(gameArea(page)).toBeFocused();
  await page.reload();
  await page.getByRole('button', { name: 'My boards' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Stripes 4×4' }).click();
  await page.getByRole('button', { name: 'Try it' }).click();
  await expect(page.getByText('Hearts: 3')).toBeVisible();
  await expect(page.getByRole('gridcell')).toHaveCount(16);
  await page.goBack();
  await expect(verdict(page)).toContainText('One solution');
});

test('takes a board from the clipboard, and fits the window at 20×20', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page, '/queener/editor');
  const rows = Array.from({ length: 20 }, (_, row) => Array(20).fill(row).join('\t'));
  await page.evaluate((text) => navigator.clipboard.writeText(text), rows.join('\r\n'));
  await press(page, 'Control+v');
  await expect(verdict(page)).toContainText('Several solutions');
  await expectNoPageScroll(page);
  expect(await page.locator('.game-side').evaluate((side) => side.scrollHeight - side.clientHeight)).toBe(0);
});

test('on a phone, doubts are settled and a board is made unique without scrolling', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, '/queener/editor?board=AABB-AABB-CCDD-CCDD&doubt=3,9');
  await expect(page.getByText('hard to read at 2 cells')).toBeVisible();
  await expectAccessible(page);
  await expect(page.locator('.game-controls :is(button, select):visible')).toHaveCount(2);
  await page.getByRole('button', { name: 'Confirm all' }).click();
  await expect(page.getByRole('button', { name: 'Make it unique' })).toBeInViewport();
  await press(page, 'q');
  await expect(page.getByRole('gridcell', { name: 'proposed' })).toHaveCount(1);
  await expect(page.getByRole('button', { name: 'Apply' })).toBeInViewport();
  await expectAccessible(page);
  await expectNoPageScroll(page);
  await press(page, 'Shift+Q');
  await expect(verdict(page)).toContainText('One solution');
  await press(page, 'Shift+K');
  await expect(page.getByLabel('Title', { exact: true })).toBeFocused();
  await expectAccessible(page);
});
