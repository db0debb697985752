import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatMs, report, spreadOf, timed } from '@parlour/play/bench';

import { tableNumber } from '../src/testing/tables.ts';
import { call } from './call.ts';
import { BLOCKS, seedHall } from './seed.ts';
import { scaled, serve, type Served } from './servers.ts';

const DESIGNS = scaled(100_000);
const WARM_UP = 100;
const SAMPLES = 400;
const JUDGES = 40;
const JUDGMENTS_EACH = 125;

/** Each call fetches the next page, so that the samples reach 12,000 designs deep and not only the top. */
function reader(url: string): () => Promise<number> {
  let cursor = '';
  return async () => {
    const before = performance.now();
    cursor = (await call<{ next?: string | null }>('GET', `${url}&cursor=${cursor}`)).next ?? '';
    return performance.now() - before;
  };
}

async function compareReads(path: string, halls: Served[]): Promise<void> {
  const readers = halls.map(({ url }) => reader(`${url}/api/${path}`));
  const samples = halls.map((): number[] => []);
  // The two sizes take turns, so that a busy moment falls on both.
  for (let turn = 0; turn < WARM_UP + SAMPLES; turn++) {
    for (const [index, read] of readers.entries()) samples[index].push(await read());
  }
  const [small, large] = samples.map((times) => spreadOf(times.slice(WARM_UP)).p95);
  report(
    `${path.replace(/\?$/, '')}, p95, and at a tenth of the size`,
    `${formatMs(large)} against ${formatMs(small)}`,
  );
}

async function judgmentsPerSecond({ url }: Served): Promise<number> {
  const body = { rating: 4, solution: tableNumber(0, BLOCKS).solution };

  async function judgeMany(_: unknown, judge: number): Promise<void> {
    const { token } = await call<{ token: string }>('POST', `${url}/api/players`, {
      body: { name: 'Judge' },
    });
    for (let turn = 0; turn < JUDGMENTS_EACH; turn++) {
      const scattered = (((judge * JUDGMENTS_EACH + turn) * 7919) % DESIGNS) + 1;
      await call('POST', `${url}/api/designs/${scattered}/judgments`, { token, body });
    }
  }

  const before = performance.now();
  await Promise.all(Array.from({ length: JUDGES }, judgeMany));
  return (JUDGES * JUDGMENTS_EACH * 1000) / (performance.now() - before);
}

function syncsPerSecond(file: string): number {
  const descriptor = openSync(file, 'w');
  const appendPage = (): void => {
    writeSync(descriptor, Buffer.alloc(4096));
    fsyncSync(descriptor);
  };
  const { total } = spreadOf(Array.from({ length: SAMPLES }, () => timed(appendPage).ms));
  closeSync(descriptor);
  return (SAMPLES * 1000) / total;
}

const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
const halls: Served[] = [];
try {
  for (const designs of [DESIGNS / 10, DESIGNS]) {
    const data = join(folder, String(designs));
    const start = performance.now();
    const judgments = await seedHall(data, designs);
    console.log(
      `Seeded ${designs} designs and ${judgments} judgments in ${formatMs(performance.now() - start)}`,
    );
    halls.push(await serve({ data }, '--no-rate-limit'));
  }
  for (const path of ['designs?sort=new', 'designs?sort=best', 'designs?sort=needs-judges', 'standings?']) {
    await compareReads(path, halls);
  }
  const rate = await judgmentsPerSecond(halls[1]);
  const syncs = syncsPerSecond(join(folder, 'syncs'));
  report(
    'Judgments from 40 judges, each answered after its sync',
    `${Math.round(rate)} a second, on a disk that syncs ${Math.round(syncs)} times a second`,
  );
} finally {
  await Promise.all(halls.map((hall) => hall.stop()));
  rmSync(folder, { recursive: true, force: true });
}
