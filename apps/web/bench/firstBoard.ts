import { localDay } from '@parlour/play';
import { formatMs, report, spreadOf } from '@parlour/play/bench';
import type { Page } from '@playwright/test';

import { catalogue, dailyGames } from '../src/catalogue.ts';
import { serveCompressed } from './compressedHost.ts';
import type { Stage } from './stage.ts';

const RUNS = 5;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

const PEER_LEVEL = '/community-level/229';
const PEER_CELLS = '[data-row]';
const OUR_CELLS = '[role=gridcell]';

/** A hard board with one solution, for when there is no peer to take the board from. */
const OWN_BOARD =
  'AAAAAAAABBBCCCCCCC-DDADDDDDCCCCCCCCCC-DDADDDDDCEEFCCCCFC-DDDDDDDDCEEFFFFFFF-GGGGDDDDEEEFFFHHIF-GGGGDDDDJEFFFHHHII-KGDDDDDDJJFFFLLLII-KGDDDDDDDJFFLLLLII-KKDDDDDDJJJLLLLLII-KKDDMMMMIIIIIIIIII-KKDMMMMMIIINNNINNN-MKKKMMOMIIIPPNNNPP-MKKKMQOMMPPPPPNNPP-MMMMMQOOMPNNNNNNPR-MMMMMQQOOPPPPNNNPR-MMMMMOOOOPPPPPPPPP-MMMMMOPPPPPPPPPPPP-MOOOOOOOPPPPPPPPPP';

interface Visit {
  name: string;
  url: string;
  cells: string;
  /** Timed on a second visit, from the browser's cache, with no service worker. */
  isReturn?: boolean;
}

/** Runs in the page. Marks the end of the first frame that is painted with cells in it. */
export function markBoard(cells: string): void {
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener('message', () => performance.mark('board'));
  port1.start();
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(cells)) return;
    watcher.disconnect();
    requestAnimationFrame(() => port2.postMessage(null));
  });
  watcher.observe(document, { childList: true, subtree: true });
}

async function timeToBoard(page: Page, { url, cells, isReturn }: Visit): Promise<number> {
  if (isReturn) {
    await page.goto(url);
    await page.locator(cells).first().waitFor();

    await page.goto('about:blank');
  }
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(markBoard, cells);
  await page.goto(url, { waitUntil: 'commit' });
  return whenMarked(page);
}

/** Waited for in the page: polling would take its time from the page's. */
export function whenMarked(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) =>
        new PerformanceObserver((marks) => {
          for (const { startTime } of marks.getEntriesByName('board')) resolve(startTime);
        }).observe({ type: 'mark', buffered: true }),
      ),
  );
}

/** The board on the peer's page, as board text. */
async function boardAt(page: Page, url: string): Promise<string> {
  await page.goto(url);
  await page.locator(PEER_CELLS).first().waitFor();
  const colours = await page.$$eval(PEER_CELLS, (cells) =>
    cells.map((cell) => getComputedStyle(cell).backgroundColor),
  );
  const regions = [...new Set(colours)];
  const letters = colours.map((colour) => String.fromCharCode(65 + regions.indexOf(colour))).join('');
  return regions.map((_, row) => letters.slice(row * regions.length, (row + 1) * regions.length)).join('-');
}

/** `PARLOUR_PEER` names the folder of a built samimsu/queens-game.  */
export async function first({ site, inNewPage }: Stage): Promise<void> {
  const peer = process.env.PARLOUR_PEER ? await serveCompressed(process.env.PARLOUR_PEER) : undefined;
  try {
    const board = peer ? await inNewPage((page) => boardAt(page, peer.url + PEER_LEVEL)) : OWN_BOARD;
    const ours = (name: string, path: string): Visit => ({ name, url: site + path, cells: OUR_CELLS });

    const theirs = peer && { name: 'The peer', url: peer.url + PEER_LEVEL, cells: PEER_CELLS };
    const theirsAgain = theirs && { ...theirs, name: 'The peer, on return', isReturn: true };
    const visits: Visit[] = [
      ...(theirs ? [theirs] : []),
      ours('Queener, a linked 18×18', `/queener?board=${board}`),
      ...catalogue.map(({ id, title }) => ours(`${title}, first level`, `/${id}`)),
      ...dailyGames.map(({ id, title }) => ours(`${title}, daily`, `/${id}?daily=${localDay(new Date())}`)),
      ...catalogue.map(({ id, title }) => ours(`${title}, in Spanish`, `/${id}?lang=es`)),
      ...(theirsAgain ? [theirsAgain] : []),
      ...catalogue.map(({ id, title }) => ({ ...ours(`${title}, on return`, `/${id}`), isReturn: true })),
    ];

    // In turns, so that a slow spell of the machine falls on all alike.
    const times = new Map(visits.map((visit): [Visit, number[]] => [visit, []]));
    for (let run = 0; run < RUNS; run++)
      for (const [visit, taken] of times) taken.push(await inNewPage((page) => timeToBoard(page, visit)));

    const median = (visit: Visit): number => spreadOf(times.get(visit) ?? []).median;
    for (const visit of visits) {
      const rival = visit.isReturn ? theirsAgain : theirs;
      const share = rival ? `, ${(median(visit) / median(rival)).toFixed(2)} of the peer’s` : '';
      report(visit.name, formatMs(median(visit)) + share);
    }
    if (!peer) console.log('Set PARLOUR_PEER to compare with the peer.');
  } finally {
    peer?.stop();
  }
}
