import { boardIn } from '@parlour/play';
import { serve } from '@parlour/play/serve';
import { formatBoard, parseBoard, type Board } from '../../rules/board.ts';
import { seatBoard } from '../../rules/seating.ts';
import { solve } from '../../rules/solver/solve.ts';
import { readDesign } from '../../rules/text/design.ts';

const workshop = {
  read(query: string) {
    const text = boardIn(query);
    const { title = '', board, swaps } = readDesign(/^[\p{L}\d.-]+$/u.test(text) ? `?${query}` : text);
    return { name: title, board: formatBoard(seatBoard(parseBoard(board))), swaps };
  },
  solve: (board: Board) => solve(board),
};
export type Workshop = typeof workshop;

serve(workshop, self);
