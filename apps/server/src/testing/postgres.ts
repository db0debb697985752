// A PostgreSQL of our own, in a scratch folder, for tests and benchmarks.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export interface Postgres {
  url: string;
  folder: string;
  /** As in a crash. */
  stop(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
const programs = existsSync(DEBIAN)
  ? readdirSync(DEBIAN)
      .map((version) => join(DEBIAN, version, 'bin'))
      .findLast((folder) => existsSync(join(folder, 'initdb')))
  : undefined;

export const hasPostgres = (): boolean =>
  [programs ?? '', ...(process.env.PATH ?? '').split(':')].some((folder) =>
    existsSync(join(folder, 'initdb')),
  );

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Without `isDurable` it never waits for the disk, which only a power cut could show. */
export async function startPostgres({ isDurable = false } = {}): Promise<Postgres> {
  if (!hasPostgres()) throw new Error('PostgreSQL is not installed: there is no initdb.');
  const folder = mkdtempSync(join(tmpdir(), 'parlour-postgres-'));
  // PostgreSQL refuses to run as root.
  const [uid, gid] =
    process.getuid?.() === 0 ? ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody']))) : [];
  if (uid) chownSync(folder, uid, gid);
  const run = async (program: string, ...words: string[]): Promise<void> =>
    void (await promisify(execFile)(join(programs ?? '', program), ['-D', join(folder, 'data'), ...words], {
      uid,
      gid,
      cwd: folder,
    }));

  const port = await freePort();
  const settings = `-p ${port} -h 127.0.0.1 -k "" ${isDurable ? '' : '-F'}`;
  const start = (): Promise<void> => run('pg_ctl', '-l', join(folder, 'log'), '-o', settings, '-w', 'start');
  const stop = (): Promise<void> => run('pg_ctl', '-m', 'immediate', '-w', 'stop');
  await run('initdb', '-U', 'parlour', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  await start();
  return {
    url: `postgres://parlour@127.0.0.1:${port}/postgres`,
    folder,
    start,
    stop,
    async remove() {
      if (existsSync(join(folder, 'data', 'postmaster.pid'))) await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
