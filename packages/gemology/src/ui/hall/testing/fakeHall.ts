import { onTestFinished, vi } from 'vitest';
import { playerRecord } from '../playerRecord.ts';

export const TOKEN = 'ab12'.repeat(12);
export const TWINS = { title: 'Twins', board: 'RE-ER-RE', swaps: 1, solution: [[1, 0, 1, 1]] };

export const designWith = (fields = {}) => ({
  id: '7',
  title: TWINS.title,
  board: TWINS.board,
  swaps: TWINS.swaps,
  designer: 'Bo',
  designerId: '2',
  designerPassed: null,
  score: 0,
  judgments: 0,
  ...fields,
});

export function signIn(fields = {}) {
  playerRecord.write({
    name: 'Ada',
    id: '1',
    token: TOKEN,
    passed: null,
    opened: {},
    ratings: {},
    ...fields,
  });
}

/**
 * Stands in for the network. `routes` maps "POST designs" to a status and a body, and a test may change
 * it; any other request fails as it would offline. The browser tests use the real server.
 */
export function fakeHall(routes = {}) {
  const writes = [];
  vi.stubGlobal('fetch', async (address, { method, body, headers }) => {
    const route = `${method} ${address.split('/api/')[1]}`;
    if (!routes[route]) throw new TypeError('Failed to fetch');
    if (method !== 'GET')
      writes.push({ route, address, body: body && JSON.parse(body), token: headers.Authorization });
    const [status, reply] = routes[route];
    return new Response(typeof reply === 'string' ? reply : JSON.stringify(reply), { status });
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  return { routes, writes };
}
