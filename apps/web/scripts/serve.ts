import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const BUILT_COMMAND = fileURLToPath(new URL('../../cli/dist/parlour.js', import.meta.url));

export interface Served {
  /** With no slash at the end. */
  url: string;
  /** Its folder. */
  data: string;
  /** Kills the server with no warning, and keeps its data. */
  crash(): Promise<void>;
  /** After a crash, at the same address. */
  restart(): Promise<void>;
  /** Runs another of the command's verbs on this server's data, and gives what it prints. */
  run(...words: string[]): Promise<string>;
  stop(): Promise<void>;
}

interface Running {
  url: string;
  end(signal: NodeJS.Signals): Promise<void>;
}

async function start(command: string, port: string, data: string, more: string[]): Promise<Running> {
  const flags = ['serve', '--port', port, '--data', data, '--no-rate-limit', ...more];
  const server = spawn(process.execPath, [command, ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  const [said] = await Promise.race([once(server.stdout, 'data'), exited]);
  const url = /http:\/\/[^\s/]+/.exec(String(said))?.[0];
  if (!url) throw new Error('parlour serve did not start. Has `npm run build` been run?');
  return {
    url,
    async end(signal) {
      server.kill(signal);
      await exited;
    },
  };
}

/** Runs `parlour serve` on a free loopback port, with an empty hall of its own. */
export async function serveBuild(command = BUILT_COMMAND, flags: string[] = []): Promise<Served> {
  const data = mkdtempSync(join(tmpdir(), 'parlour-'));
  let running = await start(command, '0', data, flags);
  const { url } = running;
  return {
    url,
    data,
    crash: () => running.end('SIGKILL'),
    async restart() {
      running = await start(command, new URL(url).port, data, flags);
    },
    run: async (...words) =>
      (await promisify(execFile)(process.execPath, [command, ...words, '--data', data])).stdout,
    async stop() {
      await running.end('SIGTERM');
      rmSync(data, { recursive: true });
    },
  };
}
