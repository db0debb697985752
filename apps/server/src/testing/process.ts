import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

interface HallProcess {
  url: string;

  kill(): Promise<void>;
}

/** Starts a hall in a process of its own, by default without rate limits. */
export async function spawnHall(options: object): Promise<HallProcess> {
  const script = fileURLToPath(new URL('serve.ts', import.meta.url));
  const runSource = new URL('../../../../tooling/run-source.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', runSource, script, JSON.stringify(options)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const [address] = await Promise.race([once(child.stdout, 'data'), ended]);
  if (!Buffer.isBuffer(address)) throw new Error('The hall did not start.');
  return {
    url: String(address).trim(),

    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
