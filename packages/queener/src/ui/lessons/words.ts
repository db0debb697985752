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
  /** For a drill in which the step finds a queen, where it does not always. */
  queenTask?: string;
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
  blocks: {
    name: t`Two stars: blocks`,
    idea: t`Queens never touch, so a 2×2 block holds one at most. When a region or line fits in as many blocks as it needs queens, each block has one. A cell that touches all of a block is out.`,
    tip: t`Start with the smallest regions, and with lines that are down to three or four cells.`,
    task: t`Find a region or line that fits in one block for each queen it needs. Cross out the cells that touch all of a block.`,
    queenTask: t`Find a region or line that fits in one block for each queen it needs, one of them a single cell. Place that queen.`,
  },
  shape: {
    name: t`Two stars: shapes`,
    idea: t`A small region has only a few ways to hold its queens. A cell that every way rules out is out, and one that every way uses has a queen.`,
    tip: t`Ask of a cell in or beside a small region: with a queen here, would the region’s own still fit?`,
    task: t`Find a small region or line, and cross out what every way of fitting its queens rules out.`,
    queenTask: t`Find a small region or line in which every way of fitting the queens uses one cell. Place that queen.`,
  },
  count: {
    name: t`Two stars: counting`,
    idea: t`Count the queens that some regions need against the room in a band of rows or columns, or the other way round. The rest go in the cells left over, one to a block at most. If that only just fits, the band is full and every block has a queen.`,
    tip: t`Sweep in from an edge, and look for regions that stick out of the band by only a block or two.`,
    task: t`Count some regions against a band and the blocks left over, and cross out what that rules out.`,
    queenTask: t`Count some regions against a band and the blocks left over. One block is a single cell: place that queen.`,
  },
};

export const wantsQueen = ({ answers }: Drill): boolean => answers[0].place !== null;

export const describeTask = (drill: Drill): string =>
  (wantsQueen(drill) && LESSONS[drill.kind].queenTask) || LESSONS[drill.kind].task;

export const describeLesson = ({ kind, setup, answers }: Drill): string[] => [
  LESSONS[kind].idea,
  t`For example: ${describeAdvice(parseBoard(setup.board), answers[0])}`,
];

export const describeOtherMark = (drill: Drill): string =>
  wantsQueen(drill) ? t`This step places a queen.` : t`This step crosses cells out.`;

export function describeJudgement(board: Board, drill: Drill, judgement: Judgement): string {
  switch (judgement.code) {
    case 'over':
      return t`This position is worked out. Go on${keyAside('next')} to a new one.`;
    case 'marked':
      return t`That cell is marked already.`;
    case 'wrong': {
      const cell = t`the cell at ${cellName(board, judgement.cell)}`;
      if (drill.kind === 'last-cell') return t`No row, column or region is down to ${cell}.`;
      return wantsQueen(drill)
        ? t`This step does not put a queen on ${cell}.`
        : t`This step does not rule out ${cell}.`;
    }
    case 'right':
      return judgement.lacking > 0
        ? t`Right. The same step rules out ${plural(judgement.lacking, { one: '# more cell', other: '# more cells' })}.`
        : t`Right! ${sentenceFor(board, judgement.answer)}`;
  }
}
