import { writeText } from '@parlour/play/shelf';
import { closeShelf, recordResult } from '@parlour/play/storage';
import { outbox, playerRecord, postedDailies } from '@parlour/protocol/records';
import { afterEach, expect, test, vi } from 'vitest';
import { keepDelivering } from './deliver.ts';

const FINISH = { room: '3', code: '7KQ2M9XD', race: '12', solution: [0, 2, 4, 1, 3], assisted: true };

afterEach(() => {
  closeShelf();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Opens player 7's waiting finish as `player`, against a server that gives these replies in turn. Gives the requests made. */
async function deliver(player, ...replies) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  outbox.write([{ kind: 'race', subject: '12', letter: FINISH, owner: { id: '7' } }]);
  postedDailies.write(['2026-12-25 queener 7']);
  playerRecord.write({ name: 'Ann', id: player, token: 't' });
  const requests = [];
  vi.stubGlobal('fetch', async (url, { body }) => {
    requests.push([String(url).split('/api/')[1], body]);
    const [status, json] = replies.shift();
    return { ok: status < 300, status, json: async () => json };
  });
  keepDelivering();
  await vi.advanceTimersByTimeAsync(10_000);
  return requests;
}

const BODY = '{"solution":[0,2,4,1,3],"assisted":true}';

test('a stored finish waits out a failing server, and follows its room to a new code', async () => {
  const requests = await deliver(
    '7',
    [503, { error: 'Busy.' }],
    [409, { error: 'Not yet.', code: 'not-started' }],
    [404, { error: 'No such room.', code: 'no-room' }],
    [200, { rooms: [{ id: '3', code: 'AAAA2222', name: 'Class', hostId: '1', members: 2 }] }],
    [201, {}],
  );
  expect(requests).toHaveLength(5);
  expect(requests[4]).toEqual(['rooms/AAAA2222/races/12/results', BODY]);
  expect([outbox.read(), postedDailies.read()]).toEqual([[], ['2026-12-25 queener 7']]);
});

test('a finish in a race that has gone is not tried again', async () => {
  expect(await deliver('7', [404, { error: 'No such race.', code: 'no-race' }])).toHaveLength(1);
  expect(outbox.read()).toEqual([]);
});

test('a finish is never sent as another player', async () => {
  expect(await deliver('8')).toEqual([]);
  expect(outbox.read()).toHaveLength(1);
});

test.each(['2026-12-31', '2027-01-01', '2027-01-02'])(
  'on New Year’s Day, a win of %s is due at once',
  async (day) => {
    await deliver('8');
    vi.useRealTimers();
    vi.setSystemTime(new Date(2027, 0, 1, 12));
    const fetch = vi.fn(async () => Response.json({ rooms: [] }));
    vi.stubGlobal('fetch', fetch);
    const cover = { id: `daily:${day}`, status: 'won', touched: 1 };
    writeText(`queener:puzzle:daily:${day}`, JSON.stringify({ version: 3, data: cover }));
    recordResult('queener', cover.id, { score: 60, assisted: false });
    // Finding the player in no room is the first step of posting.
    await vi.waitFor(() => expect(postedDailies.read()).toBeNull());
    expect(fetch.mock.calls.map(([url]) => url.split('/api/')[1])).toEqual(['rooms']);
  },
);
