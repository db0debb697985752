import { expect, expectAccessible, gameArea, openGame, press, test } from './fixtures.ts';

const DAILY = '/queener?daily=2026-01-05';

test('Pause covers the board, and time in view outlasts its tab', async ({ page, context }) => {
  await openGame(page, DAILY);
  await expect(page.getByText(/Time: 0:0[2-9]/)).toBeVisible();
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.locator('[role=gridcell]')).toHaveCount(0);
  await expectAccessible(page);
  await press(page, 'Enter');
  await expect(gameArea(page)).toBeFocused();
  await page.close();
  const again = await context.newPage();
  // With no ticks, the clock can show only what was kept.
  await again.addInitScript(() => (window.setInterval = () => 0));
  await openGame(again, DAILY);
  await expect(again.locator('.game-stats')).not.toHaveText(/0:0[01]/);
});

test('the editor shows a daily’s answer only when asked, and that is help', async ({ page }) => {
  await openGame(page, DAILY);
  await expect(page.getByText(/Time: 0:0[1-9]/)).toBeVisible();
  await press(page, 'l');
  await page.getByRole('link', { name: 'Open the current board in the editor' }).click();
  const ask = page.getByRole('button', { name: 'Show the answer' });
  const queens = page.getByRole('gridcell', { name: /queen/ });
  await expect(ask).toBeVisible();
  await expect(queens).toHaveCount(0);
  await ask.click();
  await expect(queens.first()).toBeVisible();
  await page.goBack();
  await expect(page.getByText('so a win counts as helped')).toBeVisible();
});
