import { formatMs, reportTarget } from '@parlour/play/bench';
import { dailyGames } from '../src/catalogue.ts';
import { longTasksDuring } from './latency.ts';
import type { Stage } from './stage.ts';

export async function tasks({ site, inNewPage }: Stage): Promise<void> {
  for (const { id, title } of dailyGames) {
    await inNewPage(async (page) => {
      await page.goto(`${site}/${id}`);
      await page.getByRole('application').press('h');
      await page.getByRole('button', { name: 'Levels' }).click();
      await page.getByLabel('Seed').fill('bench');
      for (const select of await page.getByRole('combobox').all()) {
        await select.selectOption({ index: (await select.getByRole('option').count()) - 1 });
      }
      const cells = await page.locator('[role=gridcell]').count();
      // Found beforehand: a search by role is itself a long task of the page's.
      await page.getByRole('button', { name: 'New puzzle' }).focus();
      const long = await longTasksDuring(page, async () => {
        await page.keyboard.press('Enter');
        await page.waitForFunction((id) => document.getElementById(id), `cell-${cells}`);
        await page.keyboard.press('h');
        await page.waitForFunction(() =>
          /Turn|Revealed|Swap|Undo|Build/i.test(document.querySelector('[role=status] p')?.textContent ?? ''),
        );
      });
      reportTarget(
        `${title}, no task over 50 ms to make its largest board and solve it`,
        long.map(formatMs).join(', ') || 'none',
        long.length === 0,
      );
    });
  }
}
