import { plural } from '@parlour/play';
import type { Judgement } from '../../ecs/drilling.ts';
import type { Board } from '../../rules/board.ts';
import type { DeductionKind } from '../../rules/coach/advice.ts';
import type { Drill } from '../../rules/coach/drill.ts';
import { cellName } from '../../rules/coach/wording.ts';
import { describeAdvice, keyAside } from '../game/words.ts';

interface Lesson {
  name: string;
  idea: string;
  /** Where to look for it. */
  tip: string;
  task: string;
}

export const LESSONS: Record<DeductionKind, Lesson> = {
  queen: {
    name: 'A queen’s reach',
    idea: 'A queen rules out the rest of her row, her column and her region, and the cells round her.',
    tip: 'Her four corners and the far ends of her region are the easiest to miss.',
    task: 'Cross out every open cell that a queen rules out.',
  },
  'last-cell': {
    name: 'Last cell',
    idea: 'Every row, column and region needs a queen. When only one of its cells is open, she goes there.',
    tip: 'After each run of Xs, look along the rows and columns as well as at the colours.',
    task: 'Find a row, column or region with one open cell, and place its queen.',
  },
  confined: {
    name: 'Confined',
    idea: 'When a region’s open cells all lie in one line, that line’s queen is in that region, so the rest of the line is out. It works the other way too: a line of one colour rules out the rest of that colour.',
    tip: 'Look for thin regions, and for lines that show only one colour.',
    task: 'Find a region confined to one line, or a line to one region, and cross out the rest.',
  },
  attack: {
    name: 'Crossfire',
    idea: 'A cell is out if a queen on it would rule out every open cell of some region or line.',
    tip: 'Look beside regions that are down to two or three cells: next to a pair, or in the crook of an L.',
    task: 'Find a region or line whose every open cell rules out the same others, and cross those out.',
  },
  group: {
    name: 'Groups',
    idea: 'When two regions fit within two rows, they take both rows’ queens, so the rest of those rows is out. The same goes for three or more, for columns, and for lines that fit within regions.',
    tip: 'Sweep in from each edge, counting the lines passed and the regions wholly inside them.',
    task: 'Find some regions or lines that fit within as many others, and cross out the rest of those.',
  },
  contradiction: {
    name: 'Dead end',
    idea: 'When nothing follows directly, suppose a queen and follow what she forces. If some region or line runs out of room, her cell is out.',
    tip: 'Try a cell that would leave a small region with one place. In a game, a trial does the bookkeeping.',
    task: 'Cross out a cell where a queen would leave some region or line no room, after two forced steps at most.',
  },
};

export const SETTING_OUT = 'Setting out a position';

export const NOT_SET_OUT = 'The lesson could not be set out. Reload to try again.';

export const describeLesson = ({ kind, answers }: Drill): string[] => [
  LESSONS[kind].idea,
  `For example: ${describeAdvice(answers[0], -1)}`,
];

export const describeOtherMark = (kind: DeductionKind): string =>
  kind === 'last-cell' ? 'This step places a queen.' : 'This step crosses cells out.';

export function describeJudgement(board: Board, kind: DeductionKind, judgement: Judgement): string {
  switch (judgement.code) {
    case 'over':
      return `This position is worked out. Go on${keyAside('next')} to a new one.`;
    case 'marked':
      return 'That cell is marked already.';
    case 'wrong': {
      const cell = `the cell at ${cellName(board, judgement.cell)}`;
      return kind === 'last-cell'
        ? `No row, column or region is down to ${cell}.`
        : `This step does not rule out ${cell}.`;
    }
    case 'right':
      return judgement.lacking > 0
        ? `Right. The same step rules out ${plural(judgement.lacking, 'more cell')}.`
        : `Right! ${judgement.answer.sentence}`;
  }
}
