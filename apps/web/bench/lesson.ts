// A class of forty, a year into its room's life, on a pack of a hundred puzzles.
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { formatMs, report, spreadOf } from '@parlour/play/bench';
import type { Page } from '@playwright/test';
import { serveBuild } from '../scripts/serve.ts';
import type { Stage } from './stage.ts';

const MEMBERS = 40;
const PUZZLES = 100;
/** A race on each school day, and a pack of ten each week. */
const [RACES, PACKS, PACK_SIZE] = [190, 38, 10];
/** Each member has solved this many of the hundred, and is at work on the next. */
const SOLVED = 90;
const REPORT_MS = 2000;
const [OPENINGS, MOVES] = [5, 20];

const PUZZLE = { game: 'queener', board: 'AABB-AABB-CCDD-CCDD' };
const WIN_ROUNDS = fileURLToPath(new URL('../../server/bench/winRounds.ts', import.meta.url));
const upTo = (count: number): number[] => [...Array(count).keys()];

async function hostIn(page: Page, site: string): Promise<string> {
  await page.goto(`${site}/room`);
  await page.getByRole('textbox', { name: 'Room name' }).fill('A class');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Host');
  const made = page.waitForResponse('**/api/players');
  await page.keyboard.press('Enter');
  const { token } = await (await made).json();
  await page.waitForURL(/code=/);
  return token;
}

export async function lesson({ inNewPage }: Stage): Promise<void> {
  const { url: site, data, stop } = await serveBuild();
  await inNewPage(async (page) => {
    const host = await hostIn(page, site);
    const code = new URL(page.url()).searchParams.get('code');
    await page.goto('about:blank');
    const room = `/rooms/${code}`;

    async function ask(path: string, token: string, body?: object, signal?: AbortSignal): Promise<Response> {
      const headers = { Authorization: `Bearer ${token}` };
      const sent = body && { method: 'POST', body: JSON.stringify(body) };
      const reply = await fetch(`${site}/api${path}`, { headers, signal, ...sent });
      if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
      return reply;
    }
    const post = async (path: string, token: string, body: object): Promise<Record<string, string>> =>
      JSON.parse((await (await ask(path, token, body)).text()) || '{}');

    const tokens: string[] = [];
    for (const seat of upTo(MEMBERS)) {
      tokens.push((await post('/players', '', { name: `Pupil ${seat + 1}` })).token);
      await post(`${room}/members`, tokens[seat], {});
    }
    const setPack = async (size: number): Promise<string> =>
      (await post(`${room}/packs`, host, { title: 'A pack', puzzles: Array(size).fill(PUZZLE) })).id;
    let startsAt = 0;
    for (const _ of upTo(RACES)) startsAt = Number((await post(`${room}/races`, host, PUZZLE)).startsAt);
    // A host who came during its countdown would be taken into the last race.
    await sleep(startsAt - Date.now());
    for (const _ of upTo(PACKS)) await setPack(PACK_SIZE);
    const pack = await setPack(PUZZLES);
    await promisify(execFile)(process.execPath, [...process.execArgv, WIN_ROUNDS, data, `${SOLVED}`]);

    const over = new AbortController();
    const move = (token: string, done: number): Promise<unknown> =>
      post(`${room}/packs/${pack}/progress`, token, { puzzle: SOLVED, done, total: 100 });
    // The first member is the one who is timed.
    const work = async (token: string, seat: number): Promise<void> => {
      void (await ask(`${room}/events`, token, undefined, over.signal)).arrayBuffer().catch(() => {});
      await sleep((seat * REPORT_MS) / MEMBERS);
      for (let turn = 0; !over.signal.aborted; turn++) {
        const look =
          turn % 2 === 0 &&
          ask(`${room}/history/${pack}?since=${Date.now()}`, token).then((reply) => reply.text());
        await Promise.all([move(token, turn % 100), look, sleep(REPORT_MS)]);
      }
    };
    const working = Promise.allSettled(tokens.slice(1).map(work));

    const painted = (): Promise<unknown> =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    async function timed(act: () => Promise<unknown>, text = ''): Promise<number> {
      const start = performance.now();
      await act();
      await page.waitForFunction(
        ([column, wanted]) =>
          document
            .querySelector<HTMLTableRowElement>('tbody tr')
            ?.cells[column]?.textContent.startsWith(wanted),
        [SOLVED + 2, text] as const,
      );
      await painted();
      return performance.now() - start;
    }

    const [openings, delays] = [[], []] as number[][];
    await page.goto(`${site}/room?code=${code}`);
    for (const turn of upTo(OPENINGS)) {
      if (turn > 0) await page.goBack();
      const door = await page.waitForSelector(`a[href$="of=${pack}"]`);
      openings.push(await timed(() => door.dispatchEvent('click')));
    }
    for (const done of upTo(MOVES)) {
      await sleep(done * 37);
      delays.push(await timed(() => move(tokens[0], done), `${done}/`));
    }
    over.abort();
    for (const member of await working) if (member.status === 'rejected') throw member.reason;

    const start = performance.now();
    const rows = (await (await ask(`${room}/results.csv`, host)).text()).split('\n').length - 2;
    const spent = performance.now() - start;
    for (const [name, times] of Object.entries({
      'The host’s grid opens': openings,
      'A move reaches the grid': delays,
    })) {
      const { median, worst } = spreadOf(times);
      report(name, `${formatMs(median)} (worst ${formatMs(worst)}, of ${times.length})`);
    }
    report('The year’s CSV', `${formatMs(spent)} for ${rows} rows`);
  }).finally(stop);
}
