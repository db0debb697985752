import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { explain } from './faults.ts';
import { folderWith } from './testing/folders.ts';
import { clientOf, openTestHall } from './testing/hall.ts';
import { isPostgres, newPlace } from './testing/places.ts';
import { spawnHall } from './testing/process.ts';

test('a port in use gets one clear line', async () => {
  const { port } = new URL((await openTestHall()).url());
  const error = await openTestHall({ port: Number(port) }).catch((thrown) => thrown);
  expect([error.name, explain(error.fact)]).toEqual([
    'InputError',
    `Port ${port} is already in use. Choose another with --port.`,
  ]);
});

test.skipIf(isPostgres)('once stopped, the one file holds everything', async () => {
  const hall = await openTestHall();
  await hall.rated(await hall.join('Ada'), [5]);
  await hall.stop();
  const data = folderWith({ 'hall.db': readFileSync(join(hall.data, 'hall.db')) });
  expect(await (await openTestHall({ place: { data } })).race()).toEqual(['Ada 3']);
});

test('killed in the middle of writes, the hall loses nothing that it acknowledged', async () => {
  const place = await newPlace();
  let server = await spawnHall(place);
  onTestFinished(() => server.kill());
  const hall = clientOf(() => server.url);
  const designer = await hall.join();
  const acknowledged = { players: [], designs: [], judgments: [] };

  async function writeUntilKilled(lastJudgment) {
    for (;;) {
      const player = await hall.join();
      acknowledged.players.push(player);
      const design = (await hall.publish(designer)).body;
      acknowledged.designs.push(design);
      await hall.judge(player, design, 5);
      if (acknowledged.judgments.push({ player, design }) >= lastJudgment) await server.kill();
    }
  }

  for (const lastJudgment of [20, 130]) {
    await Promise.allSettled(Array.from({ length: 8 }, () => writeUntilKilled(lastJudgment)));
    expect(acknowledged.judgments.length).toBeGreaterThanOrEqual(lastJudgment);
    server = await spawnHall(place);
  }

  for (const player of acknowledged.players) expect((await hall.get('/me', player)).id).toBe(player.id);
  for (const { id, board } of acknowledged.designs) {
    // A judgment that was under way is there whole, or not at all.
    const found = await hall.get(`/designs/${id}`);
    expect(found).toMatchObject({ board, score: 3 * found.judgments });
  }
  for (const { player, design } of acknowledged.judgments) {
    expect(await hall.judge(player, design, 5)).toMatchObject({ status: 200, body: { judgments: 1 } });
  }
});
