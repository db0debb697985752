import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addServerCommands } from './commands.ts';

/** Runs a command in this process, and answers with what it printed. */
async function run(...words) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addServerCommands(program, '');
  await program.parseAsync(words, { from: 'user' });
  return log.mock.lastCall[0];
}

async function serve() {
  const data = mkdtempSync(join(tmpdir(), 'parlour-cli-'));
  const main = fileURLToPath(new URL('./testing/main.ts', import.meta.url));
  const child = spawn(process.execPath, [
    '--import',
    new URL('../../../../tooling/run-source.js', import.meta.url).href,
    main,
    'serve',
    '--port',
    '0',
    '--data',
    data,
  ]);
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await ended;
    rmSync(data, { recursive: true });
  });
  const line = String(await once(child.stdout, 'data')).trim();
  const post = async (route, body, token?) => {
    const init = {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { Authorization: `Bearer ${token}` },
    };
    return (await fetch(`${line.split(' ').at(-1)}/api/${route}`, init)).json();
  };
  return { data, child, ended, line, post };
}

test.each(['SIGINT', 'SIGTERM'])('serve listens on loopback, and stops cleanly on %s', async (signal) => {
  const { data, child, ended, line, post } = await serve();
  expect(line).toMatch(/^Parlour is open at http:\/\/127\.0\.0\.1:\d+$/);
  await post('players', { name: 'Ada' });
  child.kill(signal);
  expect(await ended).toEqual([0, null]);
  expect(statSync(join(data, 'hall.db-wal'), { throwIfNoEntry: false })?.size ?? 0).toBe(0);
});

test('list, backup and remove work on a hall that another process is serving', async () => {
  const { data, post } = await serve();
  const { token } = await post('players', { name: 'Ada' });
  const design = { title: 'Twins', board: 'RE-ER-RE', swaps: 1, solution: [[1, 0, 1, 1]] };
  await post('designs', design, token);

  expect(await run('list', 'players', '--data', data)).toMatch(/^id  joined      name\n1   [\d-]{10}  Ada$/);
  expect(JSON.parse(await run('list', 'designs', '--json', '--data', data))).toMatchObject({
    id: '1',
    title: 'Twins',
  });
  expect(await run('list', 'rooms', '--data', data)).toBe('There are no rooms.');

  const copy = join(data, 'copy.db');
  expect(await run('backup', copy, '--data', data)).toBe(`Backed up to ${copy}`);
  expect(await run('remove', 'design', '1', '--data', data)).toContain('“Twins” by Ada');
  expect(await post('designs', design, token)).toMatchObject({ id: '2' });
  expect(await run('remove', 'player', '1', '--data', data)).toContain('Removed player 1, Ada');
  expect(await post('designs', design, token)).toEqual({
    code: 'unknown-token',
    error: 'This hall does not know that token.',
  });
});

test.each([
  ['--port', '70000', '--port must be a whole number from 0 to 65535, not "70000".'],
  ['--port', '80a', '--port must be a whole number from 0 to 65535, not "80a".'],
  ['--host', '', '--host is empty.'],
  ['--data', '', '--data is empty.'],
  ['--database', '', '--database is empty.'],
  [
    '--data',
    'postgres://ada:secret@127.0.0.1/hall',
    '--data takes a folder. Give a PostgreSQL address with --database.',
  ],
])('serve %s "%s" is refused', async (flag, value, message) => {
  await expect(run('serve', flag, value)).rejects.toMatchObject({ code: 'bad-flag', message });
});

test('a command that is given a folder and a PostgreSQL picks neither, unless it is to copy', async () => {
  const data = join(tmpdir(), 'parlour-never-made');
  vi.stubEnv('PARLOUR_DATABASE', 'postgres://127.0.0.1:0/hall');
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(run('remove', 'player', '1', '--data', data)).rejects.toThrow(
    "'PARLOUR_DATABASE' cannot be used with option '--data <dir>'",
  );
  await expect(run('copy', '--data', data)).rejects.toThrow(`There is no hall in ${data}.`);
});
