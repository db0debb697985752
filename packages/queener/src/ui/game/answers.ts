// Relaxed's two questions besides the coach. Both count as help.
import { t } from '@lingui/core/macro';
import { announce, announceRefusal, type Session } from '@parlour/ui';
import type { World } from 'koota';
import { queenerActions } from '../../ecs/actions.ts';
import { queenCells } from '../../rules/geometry.ts';
import { cellsMarked, queensOf, type Setup } from '../../rules/play/game.ts';
import { listCells } from '../board/words.ts';
import type { Solver } from '../solver.worker.ts';
import { saves } from './saves.ts';
import { keyAside, REFUSALS } from './words.ts';

function refusalIn(world: World): string | undefined {
  const { bar, state } = queenerActions(world);
  const reason = bar();
  if (reason) return REFUSALS[reason];
  return state().mode === 'classic' ? t`Change to Relaxed${keyAside('mode')} first.` : undefined;
}

/** Says whether some solution agrees with every mark, and never which one is wrong. */
export function checkMarks(world: World, consult: Session<Setup, Solver>['consult']): void | Promise<void> {
  const actions = queenerActions(world);
  const state = actions.state();
  const marks = { queens: queensOf(state), crosses: cellsMarked(state, 'cross') };
  const refusal = refusalIn(world) ?? (state.trial.length > 0 && REFUSALS['in-trial']);
  if (refusal) return announceRefusal(refusal);
  if (marks.queens.length + marks.crosses.length === 0) return announce(t`There are no marks to check yet.`);
  return consult(
    (solver) => solver.findMistake(state.board, marks, state.setup.solution),
    (mistake) => {
      actions.amend({ helped: true });
      if (mistake) announce(t`No: at least one of your marks is wrong.`, { sound: 'refuse' });
      else announce(t`Yes: every mark so far is right.`, { sound: 'good' });
    },
  );
}

export function showAnswer(world: World): void {
  const refusal = refusalIn(world);
  if (refusal) return announceRefusal(refusal);
  const { amend, state } = queenerActions(world);
  const { board, setup } = state();
  amend({ helped: true, shown: true });
  saves.knowledge(setup)?.noteShown();
  const queens = listCells(board, queenCells(board, setup.solution));
  announce(t`The answer is on show, and this board is not solved. Its queens: ${queens}.`, {
    spokenOnly: true,
    clears: true,
  });
}
