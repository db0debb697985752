import { plural, t } from '@lingui/core/macro';
import { clockTime, FULL_STOP, listOf } from '@parlour/play/words';
import type { Board } from '../../rules/board.ts';
import type { Beat, Pursuit, Review } from '../../rules/coach/review.ts';
import type { Move } from '../../rules/play/moves.ts';
import { describeAdvice, describeMove } from '../game/words.ts';
import { LESSONS } from '../lessons/words.ts';

const OTHER_PURSUITS = {
  trial: t`Trials`,
  mistake: t`A wrong mark`,
  choice: t`A free choice`,
  reveal: t`Beyond the hints`,
  solved: t`Nothing left`,
  unsolvable: t`No solution`,
};

export const isLesson = (on: Pursuit): on is keyof typeof LESSONS => on in LESSONS;

export const pursuitName = (on: Pursuit): string => (isLesson(on) ? LESSONS[on].name : OTHER_PURSUITS[on]);

export function summarise({ beats, spent }: Review): string {
  const count = (flag: 'isPause' | 'isMistake'): number => beats.filter((beat) => beat[flag]).length;
  const [pauses, mistakes] = [count('isPause'), count('isMistake')];
  const tally = listOf([
    plural(beats.length, { one: '# move', other: '# moves' }),
    plural(pauses, { one: '# long pause', other: '# long pauses' }),
    plural(mistakes, { one: '# mistake', other: '# mistakes' }),
  ]);
  return spent.length > 0
    ? t`${tally}. Most time went on: ${pursuitName(spent[0].on)}, ${clockTime(spent[0].seconds)}.`
    : `${tally}${FULL_STOP}`;
}

export const describeStep = (board: Board, step: number, move?: Move): string =>
  move ? t`Move ${step}: ${describeMove(board, move)}.` : t`The start.`;

/** "A pause of 0:40, then a mistake". */
export function momentName({ isPause, isMistake, seconds }: Beat): string {
  if (!isPause) return t`A mistake`;
  return isMistake
    ? t`A pause of ${clockTime(seconds)}, then a mistake`
    : t`A pause of ${clockTime(seconds)}`;
}

export const describeWaiting = (board: Board, { waiting }: Beat): string =>
  waiting
    ? t`Waiting: ${pursuitName(waiting.kind)}. ${describeAdvice(board, waiting)}`
    : t`You were in a trial.`;

/** What was about to happen on the board as it is shown. */
export const describeMoment = (board: Board, beat: Beat, next: Move): string =>
  beat.isMistake
    ? t`${momentName(beat)} came next: ${describeMove(board, next)}. ${describeWaiting(board, beat)}`
    : t`${momentName(beat)} came next. ${describeWaiting(board, beat)}`;
