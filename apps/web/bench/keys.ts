import { formatMs, reportTarget, spreadOf } from '@parlour/play/bench';
import { largestBoards } from './boards.ts';
import { keyToPaint } from './latency.ts';
import type { Stage } from './stage.ts';

const FRAME_MS = 1000 / 60;

export async function keys({ site, inNewPage }: Stage): Promise<void> {
  for (const board of largestBoards) {
    for (const reducedMotion of ['no-preference', 'reduce'] as const) {
      const name = `${board.name}, ${reducedMotion === 'reduce' ? 'motion reduced' : 'in motion'}`;
      await inNewPage(async (page) => {
        await page.emulateMedia({ reducedMotion });
        await board.open(page, site);
        await keyToPaint(page, board.keys, 40);
        const browserTools = await page.context().newCDPSession(page);
        for (const [rate, limit] of [
          [1, FRAME_MS],
          [4, 50],
        ]) {
          await browserTools.send('Emulation.setCPUThrottlingRate', { rate });
          const { median, p95 } = spreadOf(await keyToPaint(page, board.keys, 120));
          reportTarget(
            `${name}, key to paint at ${rate}× slower within ${formatMs(limit)}`,
            `p95 ${formatMs(p95)}, median ${formatMs(median)}`,
            p95 <= limit,
          );
        }
      });
    }
  }
}
