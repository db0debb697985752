import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { findProgram } from '../scripts/browser.ts';
import { FIRST_MOVES } from './firstMoves.ts';
import { expect, test } from './fixtures.ts';

/** WebDriver's codes for keys that type nothing. */
const KEYS = { Enter: '\ue006', ArrowUp: '\ue013', ArrowRight: '\ue014' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

test.skip(process.platform !== 'linux', 'WebKitGTK, which has Safari’s engine, is for Linux.');

// Playwright drives only its own build of WebKit; this is the one that Debian ships.
test('every game takes a move in WebKit', async ({ site }) => {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']), `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  async function call(path, body) {
    const reply = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => call('/status')).toPass();
    const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
    const read = (script) => call(`${session}/execute/sync`, { script: `return ${script}`, args: [] });
    async function play(address, keys, words) {
      await call(`${session}/url`, { url: site + address });
      await expect.poll(() => read('document.activeElement.getAttribute("role")')).toBe('application');
      expect(await read('document.querySelector("[role=gridcell]").offsetWidth'), address).toBeGreaterThan(
        15,
      );
      const actions = keys.flatMap((key) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
      );
      await call(`${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] });
      await expect.poll(() => read('document.querySelector("main").textContent')).toContain(words);
    }
    for (const move of FIRST_MOVES) await play(...move);
  } finally {
    process.kill(-driver.pid);
  }
});
