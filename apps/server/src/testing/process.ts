import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export interface HallProcess {
  url: string;
  pid?: number;
  kill(): Promise<void>;
}

/** Starts a hall in a process of its own, without rate limits. */
export async function spawnHall(data: string): Promise<HallProcess> {
  const script = fileURLToPath(new URL('serve.ts', import.meta.url));
  const runSource = new URL('../../../../tooling/run-source.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', runSource, script, data], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const [address] = await Promise.race([once(child.stdout, 'data'), ended]);
  if (!Buffer.isBuffer(address)) throw new Error('The hall did not start.');
  return {
    url: String(address).trim(),
    pid: child.pid,
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
