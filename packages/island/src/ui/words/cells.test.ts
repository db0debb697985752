import { expect, test } from 'vitest';
import { islandActions } from '../../ecs/actions.ts';
import { sandbox, startGame } from '../../testing/worlds.ts';
import { describeBoard, describeCellBriefly } from './cells.ts';

test.each([
  [{ terrain: 'rock' }, undefined, 'rock, 3,2'],
  [
    { name: 'Sawmill 1', trouble: { problem: 'starved', good: 'logs' } },
    undefined,
    'Sawmill 1, starved, 3,2',
  ],
  [{ planned: 'House', turn: 2 }, undefined, 'planned House, 3,2'],
  [{}, { cutsOff: 0, walk: { route: [0, 1, 2] } }, 'empty, 3,2, 2 steps'],
  [{}, { cutsOff: 1, walk: { route: [0, 1] } }, 'empty, 3,2, blocks a way'],
  [{}, { cutsOff: 0 }, 'empty, 3,2, no way'],
  [{}, { refusal: { code: 'gold', cost: 50 } }, 'empty, 3,2, Need 50 gold'],
])('brief speech puts what matters first (%#)', (contents, prospect, said) => {
  expect(describeCellBriefly({ x: 3, y: 2 }, { terrain: 'ground', ...contents }, prospect)).toBe(said);
});

test('the board as text lists buildings and plans, and tells like rows together', () => {
  const island = { width: 4, height: 3, terrain: ['~~~~', '~~~~', '...#'] };
  const { world } = startGame(sandbox('Warehouse 0,2', { island }));
  islandActions(world).planBuildings([{ kind: 'House', x: 2, y: 2 }]);
  expect(describeBoard(world)).toEqual([
    { heading: 'Settlement', text: expect.stringContaining('Time 0:00, paused. 1 building planned. Logs 0') },
    { heading: 'Buildings', text: 'Warehouse 1 at 0,2. Planned House at 2,2.' },
    { heading: 'Rows 0 to 1', text: 'Water 0 to 3.' },
    { heading: 'Row 2', text: 'Warehouse 1 at 0. Empty at 1. Planned House at 2. Rock at 3.' },
  ]);
});
