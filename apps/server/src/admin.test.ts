import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, removeDesign, removePlayer } from './admin.ts';
import { folderWith } from './testing/folders.ts';
import { NEXT_MONDAY, openTestHall } from './testing/hall.ts';
import { worded } from './testing/faults.ts';

test('a removed design leaves a running hall at once', async () => {
  const hall = await openTestHall();
  const ada = await hall.join('Ada');
  await hall.rated(ada, [3]);
  const rude = await hall.rated(ada, [5], { title: 'Rude' });
  expect(removeDesign(rude.id, hall)).toBe('Removed design 2, “Rude” by Ada (player 1).');
  expect((await hall.get('/designs')).designs).toHaveLength(1);
  expect(await hall.race()).toEqual(['Ada 1']);
});

test('a pass stands when its design is removed, but without the title', async () => {
  const hall = await openTestHall();
  const ada = await hall.join('Ada');
  const design = await hall.rated(ada, [5, 5, 5]);
  hall.time.now = NEXT_MONDAY;
  await hall.close(ada, design);
  removeDesign(design.id, hall);
  expect((await hall.get('/standings')).passes).toMatchObject([{ designer: 'Ada', title: null, score: 9 }]);
});

test('a removed player takes their token, designs and points along', async () => {
  const hall = await openTestHall();
  const design = await hall.rated(await hall.join('Ada'), [3]);
  const puppet = await hall.join('Puppet');
  await hall.judge(puppet, design, 5);
  await hall.rated(puppet, [5, 5, 5]);

  removePlayer(puppet.id, hall);
  expect((await hall.get('/designs')).designs).toMatchObject([{ id: design.id, score: 1, judgments: 1 }]);
  expect(await hall.race()).toEqual(['Ada 1']);
  expect((await hall.judge(puppet, design, 5)).status).toBe(401);
});

test('a backup of a running hall serves the same players and designs', async () => {
  const hall = await openTestHall();
  const ada = await hall.join('Ada');
  await hall.rated(ada, [5, 4]);
  const data = join(folderWith({ "Ada's #1 copy?/notes.txt": '' }), "Ada's #1 copy?");
  backUp(join(data, 'hall.db'), hall);
  expect(readdirSync(data)).toEqual(['hall.db', 'notes.txt']);

  const restored = await openTestHall({ data });
  expect(await restored.get('/me', ada)).toMatchObject({ name: 'Ada', designs: [{ score: 5 }] });
});

test('mistakes are named, and change nothing', async () => {
  const hall = await openTestHall();
  const empty = folderWith();
  expect(worded(() => removeDesign('9', hall))).toThrow('There is no design "9".');
  expect(worded(() => removePlayer('Ada', hall))).toThrow('There is no player "Ada".');
  expect(worded(() => removePlayer('1', { data: empty }))).toThrow(`There is no hall in ${empty}.`);
  expect(worded(() => backUp(join(hall.data, 'hall.db'), hall))).toThrow('already exists');
  expect(worded(() => backUp(join(empty, 'missing', 'copy.db'), hall))).toThrow('no such folder');
  expect(readdirSync(empty)).toEqual([]);
});
