import { boardIn, type Request } from '@parlour/play';
import { serve } from '@parlour/play/serve';
import { analyse } from '../../rules/analyse.ts';
import { formatBoard, type Board, type Cell } from '../../rules/board.ts';
import type { Change } from '../../rules/design/edits.ts';
import { keeping, makeUnique } from '../../rules/design/repair.ts';
import { untie } from '../../rules/design/untie.ts';
import { generate } from '../../rules/generator/generate.ts';
import { draftIn, type Sheet } from '../../rules/play/draft.ts';
import { readBoard } from '../../rules/reader/read.ts';

const workshop = {
  read(query: string): Sheet {
    const text = boardIn(query);
    return { name: '', board: draftIn(text) ? text : formatBoard(readBoard(text)) };
  },
  generate: (request: Request): Sheet => ({ name: '', board: formatBoard(generate(request).board) }),
  analyse,
  repair: (board: Board, locked: Cell[], seed: number): Change[] | null =>
    (board.stars ? untie : makeUnique)(board, keeping(locked), seed),
};
export type Workshop = typeof workshop;

serve(workshop, self);
