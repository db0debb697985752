import { t } from '@lingui/core/macro';
import { defineDrafts } from '@parlour/play/editor';
import { countSchema } from '@parlour/play/storage';
import * as v from 'valibot';
import { editing, layoutHistory } from '../../ecs/layout.ts';
import { EMPTY, formatBoard, KINDS } from '../../rules/board.ts';
import { cellSchema } from '../saves.ts';
import { benchRecord } from './bench.ts';
import { layoutSchema } from './boards.tsx';

export const drafts = defineDrafts({
  game: 'gemology:designer',
  title: t`Gem designer`,
  rules: editing,
  history: layoutHistory,
  sheet: layoutSchema,
  edit: v.union([
    v.object({ paint: v.picklist([...KINDS, EMPTY]), cells: v.array(cellSchema) }),
    v.object({ rows: countSchema, columns: countSchema }),
  ]),
  sheetOf(slots, { name, board: opened, swaps }) {
    const board = formatBoard(slots);
    return { name, board, swaps: board === opened ? swaps : undefined };
  },
  firstName: () => benchRecord.read().title,
});
