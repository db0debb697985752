// What every benchmark of the server stands on: the built command, on either database.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Whereabouts } from '../src/database/open.ts';
import { hasPostgres, startPostgres } from '../src/testing/postgres.ts';

export interface Served {
  url: string;
  pid: number;
  stop(): Promise<void>;
}

interface Setting {
  name: string;
  isPostgres: boolean;
  processes: number;
}

const COMMAND = fileURLToPath(new URL('../../cli/dist/parlour.js', import.meta.url));

/** `BENCH_SCALE=0.1` tries a benchmark at a tenth of its size. */
export const scaled = (size: number): number => Math.ceil(size * Number(process.env.BENCH_SCALE ?? 1));

export const SETTINGS: Setting[] = [
  { name: 'SQLite', isPostgres: false, processes: 1 },
  { name: 'PostgreSQL, one process', isPostgres: true, processes: 1 },
  { name: 'PostgreSQL, two processes', isPostgres: true, processes: 2 },
].filter(({ name, isPostgres }) => (!isPostgres || hasPostgres()) && name.includes(process.argv[2] ?? ''));

export async function serve({ data = '', database }: Whereabouts, ...flags: string[]): Promise<Served> {
  const where = database ? ['--database', database] : ['--data', data];
  const child = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', ...where, ...flags], {
    env: { ...process.env, PARLOUR_DATABASE: undefined },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const [line] = await Promise.race([once(child.stdout, 'data'), ended]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url || !child.pid) throw new Error('The server did not start. Has it been built?');
  return { url, pid: child.pid, stop: async () => void (child.kill() && (await ended)) };
}

/** Linux's own records of a process. Elsewhere the figures from them are not numbers. */
function recordOf(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** With that of its children, running or ended. */
function cpuMsOf(pid: number): number {
  const ticks = recordOf(pid, 'stat').split(') ').at(-1)?.split(' ').slice(11, 15) ?? [];
  const children = recordOf(pid, `task/${pid}/children`).split(' ').filter(Boolean);
  return [...ticks.map((count) => 10 * Number(count)), ...children.map(Number).map(cpuMsOf)].reduce(
    (a, b) => a + b,
    0,
  );
}

export interface Rig {
  urls: string[];
  /** Answers with what to call for the memory, and the processor time used since. */
  meter(): () => string;
}

/** Runs `work` against new servers, with the rate limits on. Each client names its own address, as a proxy would. */
export async function onServers(
  { isPostgres, processes }: Setting,
  work: (rig: Rig) => Promise<void>,
): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  const postgres = isPostgres ? await startPostgres({ isDurable: true }) : undefined;
  const servers: Served[] = [];

  function meter(): () => string {
    const database =
      postgres && parseInt(readFileSync(join(postgres.folder, 'data', 'postmaster.pid'), 'utf8'));
    const start = performance.now();
    const shareOf =
      (pid: number, before = cpuMsOf(pid)) =>
      (): string =>
        `${Math.round((100 * (cpuMsOf(pid) - before)) / (performance.now() - start))}%`;
    const [shares, databaseShare] = [servers.map(({ pid }) => shareOf(pid)), database && shareOf(database)];
    const peakOf = ({ pid }: Served): number =>
      Math.round((Number(/VmHWM:\s+(\d+)/.exec(recordOf(pid, 'status'))?.[1]) * 1024) / 1e6);
    return () =>
      `${servers.map(peakOf).join(' and ')} MB at the peak, on ${shares.map((share) => share()).join(' and ')} of a core` +
      (databaseShare ? `, and PostgreSQL on ${databaseShare()}` : '');
  }

  try {
    while (servers.length < processes)
      servers.push(await serve({ data, database: postgres?.url }, '--trust-proxy'));
    await work({ urls: servers.map(({ url }) => url), meter });
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await postgres?.remove();
    rmSync(data, { recursive: true, force: true });
  }
}
