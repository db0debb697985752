import { exportBackup } from '@parlour/play/backup';
import { stats, reload } from '@parlour/ui/testing';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { figures, openFred, pads, turn } from '../testing/page.tsx';
import { loans } from './lights/loans.ts';
import { linkedLights, options, records } from './records.ts';
import challengeSave from './samples/challenge-save.v1.json?raw';
import owed from './samples/loans.v1.json?raw';
import lights from './samples/lights.v1.json?raw';
import storedOptions from './samples/options.v1.json?raw';
import progress from './samples/progress.v1.json?raw';
import puzzle from './samples/puzzle.v2.json?raw';
import save from './samples/save.v1.json?raw';

const store = (key: string, text: string) => localStorage.setItem(`parlour:fred:${key}`, text);

test('opens a version 1 save', async () => {
  store('save', save);
  await openFred('/fred');
  expect([turn(), figures(), pads().length]).toEqual(['Paused', 'Length: 4, Cheats: 2, Lives: 2', 9]);
});

test('opens a version 1 save of a challenge, with its pads shuffled as they were', async () => {
  store('save', challengeSave);
  await openFred('/fred');
  expect(screen.getByRole('region', { name: 'Result' })).toHaveTextContent(
    '2 steps, beating your friend’s 1',
  );
  expect(pads()).toEqual(['blue', 'red', 'green', 'yellow']);
});

test('opens a version 2 game', async () => {
  store('puzzle:level:classic-easy', puzzle);
  await openFred('/fred');
  expect([turn(), figures()]).toEqual(['Paused', 'Length: 3, Cheats: 2, Lives: 3']);
});

test('an import brings each option that was not chosen here', async () => {
  store('options', storedOptions);
  await reload();
  const theirs = options.read();
  options.clear();
  options.change({ names: ['Di', 'Ed'] });
  const conflicts = [];
  const merged = options.spec.merge(options.read(), theirs, (conflict) => conflicts.push(conflict));
  expect(merged).toEqual({ lives: 3, slow: true, speak: true, names: ['Di', 'Ed'] });
  expect(conflicts).toEqual([{ name: 'Fred’s players’ names', kept: 'mine' }]);
});

test('opens a version 1 note of lights to put back, which is never exported', async () => {
  store('loans', owed);
  await reload();
  expect(loans.read()).toEqual(JSON.parse(owed).data);
  expect(await exportBackup(records)).not.toContain('sample-token');
});

test('opens version 1 bests', async () => {
  store('progress', progress);
  await openFred('/fred');
  expect(stats()).toEqual(['Best: 12']);
});

test('opens version 1 options and lights', async () => {
  store('options', storedOptions);
  store('lights', lights);
  await reload();
  expect(options.read()).toEqual({ lives: 3, slow: true, speak: true, names: ['Ann', 'Zoë', 'Cy'] });
  expect(linkedLights.read()).toMatchObject({ kind: 'home-assistant', chosen: ['light.sofa'] });
  expect(linkedLights.spec.secret).toBe(true);
});

test.each([
  ['a pad that the level lacks', '[8,1,1,4]', '[8,1,1,9]'],
  ['a move that the rules refuse', '"go",8', '"go","go"'],
  ['a solo game with two players', 'party', 'classic'],
  ['a cut-off file', '"current":0}}', ''],
])('sets aside a save with %s, and plays on', async (_name, sound, damaged) => {
  store('save', save.replace(sound, damaged));
  await openFred('/fred');
  expect(await screen.findByRole('alert')).toHaveTextContent('set aside');
  expect(turn()).toBe('Press Play');
});
