import { t } from '@lingui/core/macro';
import { CONCLUSION } from '@parlour/play/ecs';
import { announce, announceRefusal, chordLabel, remapped, settings, type View } from '@parlour/ui';
import type { World } from 'koota';
import { coach, vaneActions } from '../ecs/actions.ts';
import { options, puzzle, type Ledger } from '../game.ts';
import type { Advice } from '../rules/coach/facts.ts';
import type { Move } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { explain } from '../words/faults.ts';
import { lessonOf } from '../words/levels.ts';
import { describeAdvice, describeStep } from '../words/rules.ts';
import { describeResult } from './card.tsx';
import { keymap, saves } from './settings.ts';
import type { Solver } from './solver.worker.ts';
import { shapeStreet } from './Village.tsx';
import { describeHint, describeLevel, describeMove, describeSize, describeVillage } from './words.ts';

function tell(_: World, advice: Advice, step: number): void {
  const { steps } = advice;
  if (step !== CONCLUSION)
    return announce(t`Step ${step + 1} of ${steps.length}. ${describeStep(steps[step], advice)}`, {
      sound: 'hint',
    });
  if (steps.length === 1) return announce(describeAdvice(advice), { sound: 'hint' });
  const chord = remapped(keymap, settings.read().keys).find(({ id }) => id === 'explain')?.keys[0];
  announce(describeHint(advice), { sound: 'hint', heard: describeHint(advice, chord && chordLabel(chord)) });
}

export const view: View<Level, Move, Ledger, Solver, Advice | undefined, Advice> = {
  puzzle,
  options,
  solver: () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  saves,
  keymap,
  guide: () => import('./guide.ts'),
  paper: () => import('./paper.tsx'),
  onOpened: shapeStreet,
  why: { coach, tell },
  hint: {
    find: (world, solver) => solver.next(vaneActions(world).state()),
    cost: (advice) => advice && { hinted: true },
    give(world, advice) {
      if (!advice) return announceRefusal(t`No turns bring every vane onto the wind from here.`);
      coach.show(world, advice);
      tell(world, advice, CONCLUSION);
    },
  },
  words: {
    explain,
    size: t`Vanes`,
    detail: describeSize,
    level: describeLevel,
    goal: (level) =>
      lessonOf(level) ??
      t`Bring every vane onto the wind. The shaft from each cog leads to the vanes that it drags.`,
    standing: (world) => describeVillage(vaneActions(world).state()),
    move: (world, move) => describeMove(vaneActions(world).state(), move),
    result: describeResult,
  },
};
