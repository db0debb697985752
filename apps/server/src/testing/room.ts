import { expect, onTestFinished, vi } from 'vitest';
import { listenTo } from './events.ts';
import { openTestHall } from './hall.ts';

export const QUEENER = { game: 'queener', board: 'AABB-AABB-CCDD-CCDD' };
export const QUEENS = [1, 3, 0, 2];

/** A status with the refusal's reason, or else its words. */
export const verdictOf = ({ status, body }) => [status, body?.reason ?? body?.error].join(' ').trim();

/** A room whose host is the first of `names`, and whose members are the rest. */
export async function openTestRoom(names = ['Ada', 'Bo', 'Cy'], given?) {
  const hall = given ?? (await openTestHall());
  const players = [];
  for (const name of names) players.push(await hall.join(name));
  const made = await hall.call('POST', '/rooms', { token: players[0].token, body: { name: 'Class 4' } });
  expect(made.status).toBe(201);

  const room = {
    hall,
    players,
    code: made.body.code,
    call: (method, path, { token }, body?) =>
      hall.call(method, `/rooms/${room.code}${path}`, { token, body }),
    post: (path, player, body = {}) => room.call('POST', path, player, body),
    view: async (player = players[0]) => (await room.call('GET', '', player)).body,
    async watch({ token }) {
      const events = [];
      const reply = await listenTo(`${hall.url()}/api/rooms/${room.code}/events`, token, (name, data) =>
        events.push({ name, data: JSON.parse(data) }),
      );
      const ended = new Promise((resolve) => reply.on('close', resolve));
      onTestFinished(() => void reply.destroy());
      const all = (name) => events.filter((event) => event.name === name).map(({ data }) => data);
      const sees = (name, data) =>
        vi.waitFor(() => expect(all(name).at(-1)).toMatchObject(data), { timeout: 10_000, interval: 10 });
      return { reply, events, ended, all, sees };
    },
  };
  for (const player of players.slice(1)) expect((await room.post('/members', player)).status).toBe(201);
  return room;
}
