import { need } from '@parlour/play/ecs';
import { Opened } from '@parlour/play/session';
import { announce, announceRefusal, chordLabel, defineGame, remapped, settings } from '@parlour/ui';
import { levels } from '../content/levels.ts';
import { course } from '../content/order.ts';
import { vaneActions } from '../ecs/actions.ts';
import type { Ledger } from '../ecs/history.ts';
import { Score } from '../ecs/traits.ts';
import type { Hint } from '../rules/hint.ts';
import { DIFFICULTIES, MIN_GRADED, type Level } from '../rules/level.ts';
import type { Move } from '../rules/marks.ts';
import { formatBoard, parseBoard } from '../rules/text.ts';
import { keymap } from './keys.ts';
import { saves } from './saves.ts';
import type { Solver } from './solver.worker.ts';
import { shapeStreet } from './street.ts';
import {
  describeHint,
  describeSize,
  describeLevel,
  describeMove,
  describeVillage,
  goalOf,
  NO_HINT,
  resultOf,
  SHARED_NAME,
} from './words.ts';

export const weathervane = defineGame<Level, Move, Ledger, Solver, Hint | undefined>({
  saves,
  keymap,
  spawnSolver: () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  first: () => levels[0],
  levels: course.map(({ level, chapter }) => ({
    ...level,
    detail: describeLevel(level, chapter),
    open: () => level,
  })),
  endless: {
    sizeLabel: 'Vanes',
    sizes: [3, 4, 5, 6, 8, 10, 12, 16, 20, 24],
    difficultiesFor: () => DIFFICULTIES,
    stylesFor: (size) => (size >= MIN_GRADED ? ['graded'] : []),
    initial: { size: 6, difficulty: 'medium', style: 'graded' },
    like: ({ start }) => ({
      size: Math.max(start.length, MIN_GRADED),
      difficulty: 'medium',
      style: 'graded',
    }),
    generate: (request, solver) => solver.generate(request),
  },
  daily: (day, solver) => solver.daily(day),
  link(params, solver) {
    const board = parseBoard(params.get('board') ?? '');
    const known = levels.find((level) => formatBoard(level) === formatBoard(board));
    return known ?? solver.levelFrom(board, SHARED_NAME);
  },
  share: (level) => ({ board: formatBoard(level) }),
  result(world) {
    const score = need(world, Score);
    const difficulty = world.get(Opened)?.kind?.difficulty;
    return score.won ? { ...resultOf(vaneActions(world).state(), score), difficulty } : undefined;
  },
  hint: {
    find: (world, solver) => solver.hint(vaneActions(world).state()),
    cost: (hint) => hint && { hinted: true },
    give(world, hint) {
      if (!hint) return announceRefusal(NO_HINT);
      vaneActions(world).showHint(hint, hint.steps.length - 1);
      const chord = remapped(keymap, settings.read().keys).find(({ id }) => id === 'explain')?.keys[0];
      announce(describeHint(hint), { sound: 'hint', heard: describeHint(hint, chord && chordLabel(chord)) });
    },
  },
  onOpened: shapeStreet,
  words: {
    detail: describeSize,
    // A saved level holds its lesson as it was then worded.
    goal: (level) => goalOf(levels.find(({ id }) => id === level.id) ?? level),
    standing: (world) => describeVillage(vaneActions(world).state()),
    move: (world, move) => describeMove(vaneActions(world).state(), move),
  },
});
