import { need } from '@parlour/play/ecs';
import { announce, announceRefusal, defineGame } from '@parlour/ui';
import { levels } from '../content/levels.ts';
import { vaneActions } from '../ecs/actions.ts';
import type { Ledger } from '../ecs/history.ts';
import { Score } from '../ecs/traits.ts';
import { DIFFICULTIES } from '../rules/generate.ts';
import type { Hint } from '../rules/hint.ts';
import type { Level } from '../rules/level.ts';
import { formatBoard, parseBoard } from '../rules/text.ts';
import { keymap } from './keys.ts';
import { saves } from './records.ts';
import type { Solver } from './solver.worker.ts';
import {
  describeHint,
  describeSize,
  describeTurn,
  describeVillage,
  goalOf,
  NO_HINT,
  resultOf,
  SHARED_NAME,
} from './words.ts';

export const weathervane = defineGame<Level, number, Ledger, Solver, Hint | undefined>({
  saves,
  keymap,
  spawnSolver: () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  first: () => levels[0],
  levels: levels.map((level) => ({ ...level, detail: describeSize(level), open: () => level })),
  endless: {
    sizeLabel: 'Vanes',
    sizes: [3, 4, 5, 6, 8, 10, 12, 16, 20, 24],
    difficultiesFor: () => DIFFICULTIES,
    initial: { size: 6, difficulty: 'medium' },
    like: ({ start }) => ({ size: Math.max(start.length, 4), difficulty: 'medium' }),
    generate: (request, solver) => solver.generate(request),
  },
  daily: (day, solver) => solver.daily(day),
  link(params, solver) {
    const board = parseBoard(params.get('board') ?? '');
    const known = levels.find((level) => formatBoard(level) === formatBoard(board));
    return known ?? solver.levelFrom(board, SHARED_NAME);
  },
  share: (level) => ({ board: formatBoard(level) }),
  result: (world) =>
    need(world, Score).won ? resultOf(vaneActions(world).state(), need(world, Score)) : undefined,
  hint: {
    find: (world, solver) => solver.hint(vaneActions(world).state()),
    cost: (hint) => hint && { hinted: true },
    give(world, hint) {
      if (!hint) return announceRefusal(NO_HINT);
      vaneActions(world).goToVane(hint.vane);
      announce(describeHint(hint), { sound: 'hint' });
    },
  },
  words: {
    detail: describeSize,
    goal: goalOf,
    standing: (world) => describeVillage(vaneActions(world).state()),
    move: (world, vane) => describeTurn(vaneActions(world).state(), vane),
  },
});
