import {
  chooseFromLevels,
  cellNames,
  cursorName,
  openGame,
  playAtRandom,
  press,
  spoken,
} from '@parlour/ui/testing';
import { recordResult } from '@parlour/play/storage';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { FIRST_LANDING } from '../../content/scenarios.ts';
import { chronicleOf, history } from '../../ecs/history.ts';
import { make } from '../../game.ts';
import { OWN } from '../../rules/design.ts';
import { plan } from '../../rules/planner/plan.ts';
import { formatScenario } from '../../rules/scenario-shape.ts';
import { readScenario } from '../../rules/scenario-text.ts';
import { paper } from '../paper.tsx';
import draftV3 from '../samples/editor-puzzle.v3.json?raw';
import { saves } from '../settings.ts';
import EditorPage from './EditorPage.tsx';

const SMALL = {
  ...FIRST_LANDING,
  ...OWN,
  island: { width: 5, height: 5 },
  start: { gold: 300, goal: 5, buildings: [{ kind: 'Warehouse', x: 2, y: 2 }] },
};
const starting = (start) => ({ ...SMALL, start: { ...SMALL.start, ...start } });

const open = (content) =>
  openGame(
    EditorPage,
    `/island/editor${content ? `?${new URLSearchParams({ board: formatScenario(content) })}` : ''}`,
  );
const verdictIs = (words) =>
  waitFor(() => expect(screen.getByRole('region', { name: 'Verdict' })).toHaveTextContent(words), {
    timeout: 60_000,
  });

async function tryIt() {
  await act(async () => press('p'));
  return make.read(location.search);
}

test('land and buildings are put down by keys, and a building goes with its ground', async () => {
  await open();
  await verdictIs('Open sea');
  press('b', 'Enter');
  expect(spoken()).toBe('It cannot go there: nothing can stand on water.');
  press('1', { key: 'ArrowRight', shiftKey: true }, 'b', 'Enter', 'o');
  expect(spoken()).toBe('Water from 0 to 4, ground at 5, Warehouse at 6 and water from 7 to 11.');
  press('3', 'Enter');
  expect([cursorName(), spoken()]).toEqual(['6,5 rock', expect.stringMatching('have gone')]);
  press('u');
  expect(cursorName()).toBe('6,5 Warehouse');
  await verdictIs('No plan foundLumberjack needs ground beside forest.');
});

test('the planner sets the medals, and its plan is shown only when asked for', async () => {
  await open(SMALL);
  press('g');
  fireEvent.change(screen.getByLabelText('Fish'), { target: { value: '9' } });
  fireEvent.click(screen.getByRole('button', { name: 'Save' }));
  await verdictIs(/The planner wins in \d:\d\d\. Gold medal by/);
  expect(cellNames().join()).not.toMatch('planned');
  press('h');
  expect(cellNames().join()).toMatch('House planned');
  const content = await tryIt();
  const { seconds } = plan(content, []);
  expect([content.start.stock, content.medals.gold]).toEqual([
    { fish: 9 },
    Math.ceil((seconds * 1.35) / 5) * 5,
  ]);
  expect(saves.knowledge(content).read().by).toEqual(['shown']);
});

test('without a plan, the author’s own win proves an island and sets its medals', async () => {
  await open(starting({ gold: 0 }));
  await verdictIs('No plan found');
  const content = await tryIt();
  // What the game files for a win.
  const { id } = saves.locate(content);
  recordResult('island', id, { score: 100, assisted: false });
  saves.knowledge(content).noteWin(id);
  await open();
  await verdictIs('WinnableYou won it in 1:40. Gold medal by 2:15');
  expect((await tryIt()).medals).toEqual({ gold: 135, silver: 210 });
});

test('an island with the planner’s medals is still its draft, in My boards and by its link', async () => {
  await open(starting({ gold: 200 }));
  press('2', 'ArrowLeft', 'Enter', '1', 'Enter');
  await verdictIs('Winnable');
  press('k');
  fireEvent.submit(screen.getByLabelText('Name'));
  press('l');
  expect(await screen.findAllByRole('button', { name: /^First Landing/ })).toHaveLength(1);
  fireEvent.click(screen.getByRole('button', { name: 'Close' }));
  await open(await tryIt());
  press('u');
  expect(cellNames()).toContain('1,2 forest');
});

test('on paper, an island tells of its stock', () => {
  expect(paper.caption(starting({ stock: { planks: 10 } }))).toBe(
    '5 people from 300 gold, with 10 planks in each warehouse',
  );
});

test('a stocked island plays in the game as it did for the planner', () => {
  const content = starting({ stock: { planks: 10, fish: 10 } });
  const { order, ticks } = plan(content, []);
  expect(ticks).toBeLessThan(plan(SMALL, []).ticks);
  const moves = order.map((lot, at) => ({
    move: { type: 'place', ...lot },
    ran: at === order.length - 1 ? 500 : 0,
  }));
  const attempt = { ...history.opening(content).rounds[0], moves, played: moves.length };
  expect(chronicleOf(attempt)).toMatchObject({ status: 'won', ticks });
});

test.each([
  [{ planks: 31 }, 'too-high'],
  [{ gems: 1 }, 'unlisted-good'],
])('a stock of %j is refused', (stock, code) => {
  expect(() => readScenario(formatScenario(starting({ stock })))).toThrow(code);
});

test('opens a version 3 draft', async () => {
  localStorage.setItem('parlour:island:editor:puzzle:board:sample', draftV3);
  await open();
  await chooseFromLevels(/^Spit 4×1, 7 people/);
  expect(cellNames()).toEqual(['0,0 forest', '1,0 Warehouse', '2,0 ground', '3,0 water']);
});

test('random keys: a reload shows what was live', async () => {
  await open(SMALL);
  const keys = [
    'ArrowLeft',
    'ArrowRight',
    'ArrowUp',
    'ArrowDown',
    'Enter',
    'Enter',
    'Enter',
    ...'11234bbfxuyr',
  ];
  for await (const { live, reloaded } of playAtRandom(EditorPage, {
    keys,
    presses: 150,
    reloadEvery: 50,
    look: cellNames,
  }))
    expect(reloaded).toEqual(live);
});
