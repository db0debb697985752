import { reload } from '@parlour/ui/testing';
import { playerRecord } from '@parlour/protocol/records';
import { onTestFinished, vi, beforeEach } from 'vitest';
import { checkSolution } from '../../../rules/faults.ts';
import { canonicalBoard } from '../../../rules/seating.ts';
import { standingRecord } from '../player/standing.ts';

// So that a player who is signed in before a page opens is still there when it has.
beforeEach(() => reload());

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
  openedAt: '2026-03-02T09:00:00.000Z',
  score: 0,
  judgments: 0,
  ...fields,
});

export function signIn(fields = {}) {
  playerRecord.write({ name: 'Ada', id: '1', token: TOKEN });
  standingRecord.write({ token: TOKEN, passed: null, opened: {}, ratings: {}, ...fields });
}

export const takenBy = (design) => ({
  error: 'Already open.',
  code: 'taken',
  title: design.title,
  designer: design.designer,
  design,
});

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

/**
 * A hall that remembers, for tests of what the pages say over time. Set `isAway`, or `losesAnswers` for
 * writes that arrive but are not answered. The token `TOKEN` is Ada's, and any other is Bo's.
 */
export function livingHall(designs = []) {
  const hall = { designs, ratings: [], isAway: false, losesAnswers: false, refusal: undefined, nextId: 7 };

  function answer(method, [route, id, more], body, token, board) {
    const me = token === `Bearer ${TOKEN}` ? { id: '1', name: 'Ada' } : { id: '2', name: 'Bo' };
    const design = hall.designs.find((open) => open.id === id);
    if (route === 'players') return [201, { id: '1', token: TOKEN }];
    if (route === 'me') {
      const ratings = Object.fromEntries(
        hall.ratings.flatMap(([by, ...given]) => (by === me.id ? [given] : [])),
      );
      return [
        200,
        { ...me, passed: null, ratings, designs: hall.designs.filter((open) => open.designerId === me.id) },
      ];
    }
    if (board)
      return [
        200,
        {
          designs: hall.designs.filter((open) => canonicalBoard(open.board) === canonicalBoard(board)),
          next: null,
        },
      ];
    if (!id && method === 'GET') return [200, { designs: hall.designs, next: null }];
    if (!id) {
      const twin = hall.designs.find((open) => canonicalBoard(open.board) === canonicalBoard(body.board));
      if (hall.refusal) return [422, { error: 'Refused.', ...hall.refusal }];
      if (twin) return [409, takenBy(twin)];
      hall.designs.push(
        designWith({ ...body, id: `${hall.nextId++}`, designer: me.name, designerId: me.id }),
      );
      return [201, hall.designs.at(-1)];
    }
    if (!design) return [404, { error: 'That design is not in the hall.', code: 'no-design' }];
    if (method === 'DELETE') {
      hall.designs = hall.designs.filter((open) => open !== design);
      return [204];
    }
    if (more) {
      checkSolution(design, body.solution);
      hall.ratings.push([me.id, id, body.rating]);
      Object.assign(design, { judgments: 1, score: body.rating - 2 });
    }
    return [200, design];
  }

  vi.stubGlobal('fetch', async (address, { method, body, headers }) => {
    if (hall.isAway) throw new TypeError('Failed to fetch');
    const { pathname, searchParams } = new URL(address);
    const path = pathname.split('/api/')[1].split('/');
    const [status, reply] = answer(
      method,
      path,
      body && JSON.parse(body),
      headers.Authorization,
      searchParams.get('board'),
    );
    if (hall.losesAnswers && method !== 'GET') throw new TypeError('Failed to fetch');
    return new Response(JSON.stringify(reply), { status });
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  return hall;
}
