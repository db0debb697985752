import { capitalised, clockTime, listOf, plural } from '@parlour/play';
import type { Board } from '../../rules/board.ts';
import type { Beat, Pursuit, Review } from '../../rules/coach/review.ts';
import type { Move } from '../../rules/play/moves.ts';
import { describeAdvice, describeMove } from '../game/words.ts';
import { LESSONS } from '../lessons/words.ts';

const OTHER_PURSUITS = {
  trial: 'Trials',
  mistake: 'A wrong mark',
  choice: 'A free choice',
  reveal: 'Beyond the coach',
  solved: 'Nothing left',
  unsolvable: 'No solution',
};

export const isLesson = (on: Pursuit): on is keyof typeof LESSONS => on in LESSONS;

export const pursuitName = (on: Pursuit): string => (isLesson(on) ? LESSONS[on].name : OTHER_PURSUITS[on]);

export const REFUSALS = {
  start: 'This is the start of the game.',
  end: 'This is the end of the game.',
  smooth: 'This game had no long pause and no mistake.',
  trial: 'The coach has nothing to say here.',
};

export const NO_GAME = 'There is no finished game to review here. Win a board, and choose Review.';

export const FAILED = 'This game could not be reviewed. Reload to try again.';

export const REVIEWING = 'Going over the game';

export function summarise({ beats, spent }: Review): string {
  const count = (flag: 'isPause' | 'isMistake'): number => beats.filter((beat) => beat[flag]).length;
  const [pauses, mistakes] = [count('isPause'), count('isMistake')];
  const tally = listOf([
    plural(beats.length, 'move'),
    plural(pauses, 'long pause'),
    plural(mistakes, 'mistake'),
  ]);
  return spent.length > 0
    ? `${tally}. Most time went on: ${pursuitName(spent[0].on)}, ${clockTime(spent[0].seconds)}.`
    : `${tally}.`;
}

export const describeStep = (board: Board, step: number, move?: Move): string =>
  move ? `Move ${step}: ${describeMove(board, move)}.` : 'The start.';

/** "A pause of 0:40, then a mistake". */
export function momentName({ isPause, isMistake, seconds }: Beat): string {
  return capitalised(
    [isPause && `a pause of ${clockTime(seconds)}`, isMistake && 'a mistake'].filter(Boolean).join(', then '),
  );
}

export const describeWaiting = ({ waiting }: Beat): string =>
  waiting ? `Waiting: ${pursuitName(waiting.kind)}. ${describeAdvice(waiting, -1)}` : 'You were in a trial.';

/** What was about to happen on the board as it is shown. */
export const describeMoment = (board: Board, beat: Beat, next: Move): string =>
  `${momentName(beat)} came next${beat.isMistake ? `: ${describeMove(board, next)}` : ''}. ${describeWaiting(beat)}`;
