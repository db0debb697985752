import { expect, test, vi } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { openTestHall } from '../testing/hall.ts';

vi.mock('libsql', () => Promise.reject(new Error("Cannot find module '@libsql/win32-arm64-msvc'")));

test('where libsql has no build, the server says so and still serves the games', async () => {
  const hall = await openTestHall({
    place: { data: folderWith() },
    site: folderWith({ 'queener.html': 'A board' }),
  });
  expect(hall.warnings).toEqual([
    expect.stringMatching(/libsql, does not load on \w+-\w+ .* The games work, but/),
  ]);
  expect(await (await fetch(`${hall.url()}/queener`)).text()).toBe('A board');
  expect(await hall.call('GET', '/designs')).toMatchObject({ status: 503, body: { obstacle: 'missing' } });
});
