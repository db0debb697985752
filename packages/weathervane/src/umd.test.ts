import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { expect, test } from 'vitest';

test('the script-tag build gives the global Weathervane, and needs no page', async () => {
  const [{ output }] = await build({ logLevel: 'silent', build: { write: false } });
  const page = {};
  runInNewContext(output[0].code, page);
  const { start, turn, solve } = page.Weathervane;
  const fresh = start('two-cogs');
  const end = solve(fresh.level).turns.reduce((state, vane) => turn(state, vane).state, fresh);
  expect([output.length, end.winLine]).toEqual([
    1,
    'All on the wind in 3 moves against a par of 4: under par',
  ]);
});
