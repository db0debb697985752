import { need } from '@parlour/play/ecs';
import { defineGame } from '@parlour/ui';
import { FIRST_LEVEL } from '../../content/first-level.ts';
import { queenerActions } from '../../ecs/actions.ts';
import { Status } from '../../ecs/traits.ts';
import { CREDIT_PARAMS, readCredits, writeCredits } from '../../rules/credits.ts';
import type { BoardRequest } from '../../rules/generator/generate.ts';
import {
  MAX_GENERATED_SIZE,
  MIN_GENERATED_SIZE,
  offeredDifficulties,
  stylesFor,
} from '../../rules/generator/offered.ts';
import type { Setup } from '../../rules/play/game.ts';
import type { Ledger } from '../../rules/play/ledger.ts';
import type { Move } from '../../rules/play/moves.ts';
import { sizesFrom } from '../library/sizes.ts';
import type { Solver } from '../solver.worker.ts';
import { spawnSolver } from '../spawnSolver.ts';
import { restoreClock } from './useClock.ts';
import { hint, type Hint } from './hints.ts';
import { keymap } from './keys.ts';
import { inPreferredMode } from './preferences.ts';
import { saves } from './saves.ts';
import { sketchOf } from './sketch.ts';
import { describeKind, describeStanding, describeTravelled, GOAL, resultOf } from './words.ts';

/** Written out, so that a first visit waits for no solver. */
const FIRST_SOLUTION = [0, 2, 4, 1, 3];

export const queener = defineGame<Setup, Move, Ledger, Solver, Hint>({
  saves,
  keymap,
  spawnSolver,
  hint,
  actions: queenerActions,
  settle: (world) => void (need(world, Status).phase === 'playing' && queenerActions(world).amend()),
  onOpened: restoreClock,
  first: () => inPreferredMode({ ...FIRST_LEVEL, solution: FIRST_SOLUTION, unique: true }),
  levels: () => import('./levels.ts').then(({ levels }) => levels),
  endless: {
    sizeLabel: 'Size',
    sizes: sizesFrom(MIN_GENERATED_SIZE, MAX_GENERATED_SIZE),
    difficultiesFor: offeredDifficulties,
    stylesFor,
    initial: { size: 8, difficulty: 'medium' },
    like: ({ solution, difficulty }) => ({
      size: Math.min(Math.max(solution.length, MIN_GENERATED_SIZE), MAX_GENERATED_SIZE),
      difficulty: difficulty ?? 'medium',
    }),
    generate: (request, solver) => solver.endless(request as BoardRequest).then(inPreferredMode),
  },
  daily: (day, solver) => solver.daily(day).then(inPreferredMode),
  linkParams: ['board', ...CREDIT_PARAMS],
  async link(params, solver) {
    const solved = await solver.open(params.get('board') ?? '');
    const credits = readCredits(params, solved.solution.length);
    // A level stays itself, and wears a link's credits only while it is open by that link.
    return inPreferredMode(solved.id ? solved : { ...solved, credits });
  },
  sketch: sketchOf,
  share: ({ board, credits = {} }) => ({ board, ...writeCredits(credits) }),
  result(world) {
    const { state, round } = queenerActions(world);
    return need(world, Status).phase === 'won' ? resultOf(state(), round().ledger) : undefined;
  },
  words: {
    detail: describeKind,
    goal: () => GOAL,
    standing: (world) => describeStanding(queenerActions(world).state()),
    move: (world, move) =>
      describeTravelled(queenerActions(world).state(), queenerActions(world).ledger(), move),
  },
});
