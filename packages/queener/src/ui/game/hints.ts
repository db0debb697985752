import { t } from '@lingui/core/macro';
import { CONCLUSION, cursorActions, need } from '@parlour/play/ecs';
import { announce, announceRefusal, type Why } from '@parlour/ui';
import type { Remote } from 'comlink';
import type { World } from 'koota';
import { queenerActions } from '../../ecs/actions.ts';
import { coach, Coaching } from '../../ecs/squares.ts';
import { Layout } from '../../ecs/traits.ts';
import type { Cell, Solution } from '../../rules/board.ts';
import type { Advice } from '../../rules/coach/advice.ts';
import { queenCells } from '../../rules/geometry.ts';
import { isAttacked } from '../../rules/play/clashes.ts';
import { cellsMarked, fitAtSight, queensOf } from '../../rules/play/game.ts';
import type { Ledger } from '../../rules/play/ledger.ts';
import type { Move } from '../../rules/play/moves.ts';
import type { Solver } from '../solver.worker.ts';
import { playAloud } from './marking.ts';
import { preferences } from './saves.ts';
import { describeAdvice, describeBlame, describeDrawn, keyAside, REFUSALS } from './words.ts';

export type Hint =
  | { kind: 'reveal'; queen: Cell }
  | { kind: 'show' | 'apply'; advice: Advice }
  | { kind: 'none' };

/** Classic's one hint: the queen of the cursor's region, or if she is placed, the first still missing. */
function findQueen(world: World, solver: Remote<Solver>): Hint | Promise<Hint> {
  const state = queenerActions(world).state();
  const { regions } = state.board;
  const placed = queensOf(state);
  const region = regions[cursorActions(world).cursor()];

  function pick(solution: Solution | null): Hint {
    const missing = queenCells(state.board, solution ?? []).filter((cell) => !placed.includes(cell));
    const queen = missing.find((cell) => regions[cell] === region) ?? missing.at(0);
    return queen === undefined ? { kind: 'none' } : { kind: 'reveal', queen };
  }

  return fitAtSight(state, placed)
    ? pick(state.setup.solution)
    : solver.solutionWith(state.board, placed).then(pick);
}

function findAdvice(world: World, solver: Remote<Solver>): Hint | Promise<Hint> {
  const shown = need(world, Coaching).advice;
  if (shown) return { kind: 'apply', advice: shown };
  const state = queenerActions(world).state();
  const queens = queensOf(state);
  const { autoCross } = preferences.read();
  const ruledOut = cellsMarked(state, 'empty').filter(
    (cell) => autoCross && isAttacked(state.board, queens, cell),
  );
  const crosses = [...cellsMarked(state, 'cross'), ...ruledOut];
  return solver.next({ board: state.board, queens, crosses }).then((advice) => ({ kind: 'show', advice }));
}

function moveFor({ remove, place, cross }: Advice): Move {
  if (remove !== null) return { type: 'clear', cells: [remove] };
  return place === null ? { type: 'cross', cells: cross } : { type: 'queen', cells: [place] };
}

/** Says a piece of advice, or one step of its argument, and takes the cursor to what it is about. */
function tell(world: World, advice: Advice, step: number, said?: string): void {
  const board = need(world, Layout);
  const told = said ?? describeAdvice(board, advice, step);
  const shown = advice.steps[step] ?? advice;
  cursorActions(world).setCursor(advice.remove ?? shown.place ?? shown.cross[0] ?? shown.evidence[0]);
  const drawn = describeDrawn(board, advice, step);
  announce(told, { sound: 'hint', heard: drawn ? `${told} ${drawn}` : undefined });
}

/** For lessons and reviews, where advice is only looked at. */
export const why: Why<Advice> = { coach, tell };

export const whyInPlay: Why<Advice> = {
  coach,
  none: t`There is no hint on show. Ask for one in Relaxed.`,
  tell(world, advice, step) {
    const { board, mode } = queenerActions(world).state();
    const told = describeAdvice(board, advice, step);
    if (mode === 'classic' && step === CONCLUSION)
      return tell(world, advice, step, describeBlame(board, advice));
    tell(
      world,
      advice,
      step,
      step === CONCLUSION ? t`${told} Hint again${keyAside('hint')} applies it.` : told,
    );
  },
};

export function present(world: World, advice: Advice, said?: string): void {
  coach.show(world, advice);
  tell(world, advice, CONCLUSION, said);
}

export const hint = {
  refusal(world: World): string | undefined {
    const { state, ledger } = queenerActions(world);
    if (state().trial.length > 0) return REFUSALS['in-trial'];
    return state().mode === 'classic' && ledger().hinted ? REFUSALS['hint-spent'] : undefined;
  },

  find: (world: World, solver: Remote<Solver>): Hint | Promise<Hint> =>
    (queenerActions(world).state().mode === 'classic' ? findQueen : findAdvice)(world, solver),

  cost({ kind }: Hint): Partial<Ledger> | undefined {
    if (kind === 'reveal') return { hinted: true, helped: true };
    return kind === 'show' ? { helped: true } : undefined;
  },

  give(world: World, found: Hint): void {
    if (found.kind === 'none') announceRefusal(t`No solution holds the queens on this board.`);
    else if (found.kind === 'reveal') {
      cursorActions(world).setCursor(found.queen);
      playAloud(world, { type: 'queen', cells: [found.queen] }, t`Revealed.`);
    } else if (found.kind === 'show') {
      coach.show(world, found.advice);
      whyInPlay.tell(world, found.advice, CONCLUSION);
    } else playAloud(world, moveFor(found.advice));
  },
};
