import { builtUpIsland } from '@parlour/island/bench';
import { report, spreadOf } from '@parlour/play/bench';
import { openBoard } from './boards.ts';
import { frameGaps } from './latency.ts';
import type { Stage } from './stage.ts';

export async function frames({ site, inNewPage }: Stage): Promise<void> {
  for (const pace of ['usual', 'hurried'] as const) {
    const gaps = await inNewPage(async (page) => {
      await openBoard(page, `${site}/island`, { board: JSON.stringify(builtUpIsland(100, pace)) }, 576);
      await page.getByRole('button', { name: '4×' }).click();
      await frameGaps(page, 4000);
      return frameGaps(page, 10_000);
    });
    const rate = (1000 * gaps.length) / spreadOf(gaps).total;
    report(`Island, frames a second at 4×, 100 carriers at the ${pace} pace`, rate.toFixed(1));
  }
}
