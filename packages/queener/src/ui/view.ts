import { need } from '@parlour/play/ecs';
import type { View } from '@parlour/ui';
import { queenerActions } from '../ecs/actions.ts';
import { Status } from '../ecs/traits.ts';
import { options, puzzle } from '../quick.ts';
import type { Advice } from '../rules/coach/advice.ts';
import type { Setup } from '../rules/play/game.ts';
import type { Ledger } from '../rules/play/ledger.ts';
import type { Move } from '../rules/play/moves.ts';
import { explain } from '../words/faults.ts';
import { describeKind, describeResult } from '../words/levels.ts';
import { hint, whyInPlay, type Hint } from './game/hints.ts';
import { preferences, saves } from './game/saves.ts';

import { describeGoal, describeStanding, describeTravelled } from './game/words.ts';
import { keymap } from './keys.ts';
import type { Solver } from './solver.worker.ts';
import { spawnSolver } from './useSolver.ts';

export const view: View<Setup, Move, Ledger, Solver, Hint, Advice> = {
  puzzle,
  options,
  solver: spawnSolver,
  saves,
  keymap,
  hint,
  why: whyInPlay,
  guide: () => import('./game/guide.ts'),
  paper: () => import('./paper.tsx'),
  adapt: (setup) => ({ ...setup, mode: preferences.read().mode }),
  actions: queenerActions,
  settle: (world) => void (need(world, Status).phase !== 'won' && queenerActions(world).amend()),

  words: {
    explain,
    detail: describeKind,
    goal: describeGoal,
    standing: (world) => describeStanding(queenerActions(world).state(), queenerActions(world).ledger()),
    move: (world, move) =>
      describeTravelled(queenerActions(world).state(), queenerActions(world).ledger(), move),
    result: describeResult,
  },
};
