import { expect, onTestFinished, test } from 'vitest';

import { clientOf } from '../testing/hall.ts';
import { newPlace } from '../testing/places.ts';
import { spawnHall } from '../testing/process.ts';
import { openTestRoom, QUEENER, QUEENS } from '../testing/room.ts';

test('killed in the middle of a race and a duel, the server loses nothing that it acknowledged', async () => {
  const place = await newPlace();
  let server = await spawnHall(place);
  onTestFinished(() => server.kill());
  const hall = clientOf(() => server.url);
  const racing = await openTestRoom(['Ada'], hall);
  const race = (await racing.post('/races', racing.players[0], QUEENER)).body;
  const duelling = await openTestRoom(['Bo', 'Cy'], hall);
  const players = duelling.players.map(({ id }) => id);
  let duel = (await duelling.post('/fred', duelling.players[0], { mode: 'duel', players })).body;
  await expect.poll(Date.now, { timeout: 10_000 }).toBeGreaterThan(race.startsAt);
  const [joined, results] = [[], []];

  async function finishUntilKilled() {
    for (;;) {
      const player = await hall.join();
      joined.push((await racing.post('/members', player)).body.you);
      results.push((await racing.post(`/races/${race.id}/results`, player, { solution: QUEENS })).body);
      if (results.length >= 30) await server.kill();
    }
  }
  const press = () =>
    duelling.post(`/fred/${duel.id}/moves`, duelling.players[duel.game.turn.seat], {
      step: duel.step,
      move: duel.step ? 0 : 'go',
    });
  async function pressUntilKilled() {
    for (;;) duel = (await press()).body;
  }
  await Promise.allSettled([pressUntilKilled(), ...Array.from({ length: 6 }, finishUntilKilled)]);
  server = await spawnHall(place);

  const view = await racing.view();
  expect(results.length).toBeGreaterThanOrEqual(30);
  expect(view.members.map(({ id }) => id)).toEqual(expect.arrayContaining(joined));
  expect(view.race).toMatchObject({ startsAt: race.startsAt, results: expect.arrayContaining(results) });
  // The press that was under way counts once when sent again, whether or not it had been stored.
  expect(duel.step).toBeGreaterThan(1);
  expect((await press()).body.step).toBe(duel.step + 1);
}, 240_000);
