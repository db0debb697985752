import { Devices, LinkOwner } from '@parlour/protocol/schemas/devices';
import { Page, Profile, Standings } from '@parlour/protocol/schemas/hall';
import { DailyTable, Reach, Room, Rooms } from '@parlour/protocol/schemas/rooms';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { NEXT_MONDAY } from '../testing/hall.ts';
import { openTestRoom } from '../testing/room.ts';

test('each reply is whole after the schema that the page reads it with', async () => {
  const room = await openTestRoom(['Ada', 'Bo']);
  const { hall, players, code } = room;
  const [ada, bo] = players;
  async function fits(schema, path) {
    const reply = await hall.get(path, ada);
    expect(v.parse(schema, reply), path).toEqual(reply);
  }
  await hall.rated(ada, [5, 5, 5]);
  await hall.rated(bo, [4]);
  await room.post('/races', ada, { game: 'gemology', board: 'RE-ER-RE', swaps: 1 });
  hall.time.now = NEXT_MONDAY;
  expect((await room.post('/races/1/results', bo, { solution: [[1, 0, 1, 1]] })).status).toBe(201);
  await room.post('/races/1/progress', ada, { done: 1, total: 6 });
  await fits(Room, `/rooms/${code}`);
  await room.post('/fred', ada, { mode: 'team', players: [ada.id, bo.id] });
  expect((await room.post('/fred/1/moves', ada, { step: 0, move: 'go' })).status).toBe(201);
  await fits(Room, `/rooms/${code}`);
  await fits(DailyTable, `/rooms/${code}/dailies`);
  await fits(Rooms, '/rooms');
  await fits(Reach, '/address');
  await fits(Page, '/designs');
  await fits(Profile, '/me');
  await fits(Devices, '/me/devices');
  await fits(LinkOwner, `/links/${(await hall.call('POST', '/me/links', ada)).body.code}`);
  await fits(Standings, '/standings');
});
