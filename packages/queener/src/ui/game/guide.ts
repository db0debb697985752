import { t } from '@lingui/core/macro';
import { standingMoves } from '@parlour/play';
import type { Guide, GuideStep } from '@parlour/ui/guide';
import { queenerActions } from '../../ecs/actions.ts';
import type { Cell } from '../../rules/board.ts';
import type { Mark, Setup } from '../../rules/play/game.ts';

const put = (mark: Mark, cell: Cell, say: string): GuideStep => ({
  say,
  cells: [cell],
  commands: [mark === 'queen' ? 'queen' : 'mark'],
  gesture: mark === 'queen' ? t`Tap the marked cell twice, quickly.` : t`Tap the marked cell once.`,
  isDone: (world) => queenerActions(world).state().marks[cell] === mark,
});

export const guide: Guide<Setup> = {
  setup: {
    board: 'ABCC-AACC-AADC-ADDD',
    difficulty: 'easy',
    solution: [1, 3, 0, 2],
    unique: true,
    mode: 'classic',
  },
  steps: [
    put('queen', 1, t`Each coloured region takes one queen, and this one has only one cell.`),
    put('cross', 6, t`Queens never touch, even at a corner, so cross this cell out.`),
    put('queen', 7, t`Each row takes one queen, and only this cell is left in row 2.`),
    put('queen', 14, t`Each column takes one too, and only this cell is left in column 3.`),
    put('queen', 8, t`One cell is left for the last queen.`),
  ],
  end: t`A wrong queen costs one of three hearts, so start with the smallest regions.`,
  commands: ['mark', 'readRow', 'readColumn', 'readRegion', 'survey', 'letters'],
  isHarmless: (world) =>
    !['queen', 'miss'].includes(standingMoves(queenerActions(world).round()).at(-1)?.type ?? ''),
};
