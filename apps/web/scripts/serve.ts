import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT_COMMAND = fileURLToPath(new URL('../../cli/dist/parlour.js', import.meta.url));

export interface Served {
  /** With no slash at the end. */
  url: string;
  stop(): Promise<void>;
}

/** Runs `parlour serve` on a free loopback port, with an empty hall of its own. */
export async function serveBuild(command = BUILT_COMMAND): Promise<Served> {
  const data = mkdtempSync(join(tmpdir(), 'parlour-'));
  const flags = ['serve', '--port', '0', '--data', data, '--no-rate-limit'];
  const server = spawn(process.execPath, [command, ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  const [said] = await Promise.race([once(server.stdout, 'data'), exited]);
  const url = /http:\/\/[^\s/]+/.exec(String(said))?.[0];
  if (!url) throw new Error('parlour serve did not start. Has `npm run build` been run?');
  return {
    url,
    async stop() {
      server.kill();
      await exited;
      rmSync(data, { recursive: true });
    },
  };
}
