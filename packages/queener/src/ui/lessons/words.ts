import { plural, t } from '@lingui/core/macro';
import type { Judgement } from '../../ecs/drilling.ts';
import { parseBoard, type Board } from '../../rules/board.ts';
import type { DeductionKind } from '../../rules/coach/advice.ts';
import type { Drill } from '../../rules/coach/drill.ts';
import { cellName, sentenceFor } from '../../words/coach.ts';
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
    name: t`A queen’s reach`,
    idea: t`A queen rules out the rest of her row, her column and her region, and the cells round her.`,
    tip: t`Her four corners and the far ends of her region are the easiest to miss.`,
    task: t`Cross out every open cell that a queen rules out.`,
  },
  'last-cell': {
    name: t`Last cell`,
    idea: t`Every row, column and region needs a queen. When only one of its cells is open, she goes there.`,
    tip: t`After each run of Xs, look along the rows and columns as well as at the colours.`,
    task: t`Find a row, column or region with one open cell, and place its queen.`,
  },
  confined: {
    name: t`Confined`,
    idea: t`When a region’s open cells all lie in one line, that line’s queen is in that region, so the rest of the line is out. It works the other way too: a line of one colour rules out the rest of that colour.`,
    tip: t`Look for thin regions, and for lines that show only one colour.`,
    task: t`Find a region confined to one line, or a line to one region, and cross out the rest.`,
  },
  attack: {
    name: t`Crossfire`,
    idea: t`A cell is out if a queen on it would rule out every open cell of some region or line.`,
    tip: t`Look beside regions that are down to two or three cells: next to a pair, or in the crook of an L.`,
    task: t`Find a region or line whose every open cell rules out the same others, and cross those out.`,
  },
  group: {
    name: t`Groups`,
    idea: t`When two regions fit within two rows, they take both rows’ queens, so the rest of those rows is out. The same goes for three or more, for columns, and for lines that fit within regions.`,
    tip: t`Sweep in from each edge, counting the lines passed and the regions wholly inside them.`,
    task: t`Find some regions or lines that fit within as many others, and cross out the rest of those.`,
  },
  contradiction: {
    name: t`Dead end`,
    idea: t`When nothing follows directly, suppose a queen and follow what she forces. If some region or line runs out of room, her cell is out.`,
    tip: t`Try a cell that would leave a small region with one place. In a game, a trial does the bookkeeping.`,
    task: t`Cross out a cell where a queen would leave some region or line no room, after two forced steps at most.`,
  },
};

export const describeLesson = ({ kind, setup, answers }: Drill): string[] => [
  LESSONS[kind].idea,
  t`For example: ${describeAdvice(parseBoard(setup.board), answers[0])}`,
];

export const describeOtherMark = (kind: DeductionKind): string =>
  kind === 'last-cell' ? t`This step places a queen.` : t`This step crosses cells out.`;

export function describeJudgement(board: Board, kind: DeductionKind, judgement: Judgement): string {
  switch (judgement.code) {
    case 'over':
      return t`This position is worked out. Go on${keyAside('next')} to a new one.`;
    case 'marked':
      return t`That cell is marked already.`;
    case 'wrong': {
      const cell = t`the cell at ${cellName(board, judgement.cell)}`;
      return kind === 'last-cell'
        ? t`No row, column or region is down to ${cell}.`
        : t`This step does not rule out ${cell}.`;
    }
    case 'right':
      return judgement.lacking > 0
        ? t`Right. The same step rules out ${plural(judgement.lacking, { one: '# more cell', other: '# more cells' })}.`
        : t`Right! ${sentenceFor(board, judgement.answer)}`;
  }
}
