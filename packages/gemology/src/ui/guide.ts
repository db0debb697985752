import { t } from '@lingui/core/macro';
import type { Guide, GuideStep } from '@parlour/ui/guide';
import { tableActions } from '../ecs/actions.ts';
import { formatBoard, parseBoard } from '../rules/board.ts';
import type { Table } from '../rules/puzzle.ts';
import { seatBoard, TABLE_SIDE } from '../rules/seating.ts';
import { questions } from './keys.ts';

/** A swap from a slot of the seated table, and the gems that it leaves. */
function swap(row: number, column: number, way: 'Right' | 'Down', left: string, say: string): GuideStep {
  const from = row * TABLE_SIDE + column;
  return {
    say,
    cells: [from, from + (way === 'Right' ? 1 : TABLE_SIDE)],
    commands: [`swap${way}`],
    gesture: t`Tap one marked gem, then the other.`,
    isDone: (world) => formatBoard(tableActions(world).state().board) === left,
  };
}

const seated = (board: string): string => formatBoard(seatBoard(parseBoard(board)));
const BARE = seated('RE').replace('RE', '..');

export const guide: Guide<Table> = {
  setup: { board: '.OD.-DOO.-RRDR', swaps: 3 },
  steps: [
    swap(
      7,
      2,
      'Right',
      seated('.OD.-DOOD'),
      t`Swap two neighbours to line up three rubies, and they vanish.`,
    ),
    swap(6, 2, 'Down', seated('.OO.-DODD'), t`A swap need not match: this one sets up the next.`),
    swap(7, 0, 'Right', BARE, t`Line up the diamonds, and the opals slide down into a line too.`),
  ],
  end: t`Clear every gem within the swaps allowed.`,
  commands: [
    'select',
    'unselect',
    'swapUp',
    'swapDown',
    'swapLeft',
    'swapRight',
    ...questions.map(({ id }) => id),
  ],
};
