// The command as a process, for what only a process meets: a full disk, a small heap and signals.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const MAIN = fileURLToPath(new URL('main.ts', import.meta.url));
const RUN_SOURCE = new URL('../../../tooling/run-source.js', import.meta.url);
const isLinux = process.platform === 'linux';

/** Runs a shell line in which `parlour` is the command. */
function shell(line) {
  const command = `exec "${process.execPath}" --max-old-space-size=128 --import "${RUN_SOURCE}" "${MAIN}"`;
  const child = spawn('sh', ['-c', line.replace('parlour ', `${command} `)]);
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], err]) => ({
    code,
    err,
  }));
  onTestFinished(() => void child.kill());
  return { child, ended };
}

test.runIf(isLinux)('output to a full disk gets one line', async () => {
  expect(await shell('parlour generate weathervane > /dev/full').ended).toEqual({
    code: 1,
    err: 'parlour: Cannot write the output: the disk is full.\n',
  });
});

test.runIf(isLinux)('--each reads 64 MB of blank lines in a 128 MB heap', async () => {
  const { child, ended } = shell('parlour solve weathervane --each --json');
  child.stdin.write(Buffer.alloc(64_000_000, '\n'));
  child.stdin.end('{"start":[7],"links":[[]],"target":0}');
  expect([JSON.parse(await text(child.stdout)).turns, await ended]).toEqual([[0], { code: 0, err: '' }]);
});

test.runIf(isLinux)(
  'with no room to write, the hall refuses writes, answers reads, is backed up and stops cleanly',
  async () => {
    const data = mkdtempSync(join(tmpdir(), 'hall-'));
    onTestFinished(() => rmSync(data, { recursive: true }));
    // No file may grow past this many blocks, which SQLite meets as it would a full disk.
    const { child, ended } = shell(`ulimit -f 600; parlour serve --port 0 --no-rate-limit --data "${data}"`);
    const url = /http\S+/.exec(String(await once(child.stdout, 'data')))[0];
    const addPlayer = () => fetch(`${url}/api/players`, { method: 'POST', body: '\ufeff{"name":"Zoë"}' });
    let reply = await addPlayer();
    const { token } = await reply.json();
    for (let tries = 0; tries < 500 && reply.ok; tries++) reply = await addPlayer();
    expect([reply.status, (await reply.json()).error]).toEqual([
      503,
      expect.stringContaining('the disk is full'),
    ]);
    const me = await fetch(`${url}/api/me`, { headers: { Authorization: `Bearer ${token}` } });
    expect((await me.json()).name).toBe('Zoë');

    const copy = join(data, 'copy.db');
    expect([await shell(`parlour backup "${copy}" --data "${data}"`).ended, existsSync(copy)]).toEqual([
      { code: 0, err: '' },
      true,
    ]);
    child.kill('SIGTERM');
    expect(await ended).toEqual({ code: 0, err: expect.stringMatching(/^(parlour: .*\n)+$/) });
  },
);
