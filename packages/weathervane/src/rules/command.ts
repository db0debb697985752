import { listOf, type GameCommand } from '@parlour/play';
import { drawBoard, readDrawing } from './drawing.ts';
import { generate, MIN_GENERATED } from './generate.ts';
import { DIFFICULTIES, MAX_VANES, type Board } from './level.ts';
import { solve, type Solution } from './solve.ts';
import { formatBoard, parseBoard } from './text.ts';

type Answer = Solution & { board: string };

const answerFor = (board: Board): Answer => ({ board: formatBoard(board), ...solve(board) });

export const command: GameCommand<Answer> = {
  usage: `--size is vanes, ${MIN_GENERATED} to ${MAX_VANES}; --difficulty is ${listOf(DIFFICULTIES, 'or')}`,
  styles: ['graded'],
  solve: (text) => answerFor(readDrawing(text) ?? parseBoard(text)),
  generate: (request) => answerFor(generate(request)),
  draw: (answer) => drawBoard(parseBoard(answer.board), answer),
};
