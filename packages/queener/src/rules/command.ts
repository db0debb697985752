import { difficultyAmong, InputError, listOf, plural, type GameCommand } from '@parlour/play';
import { analyse } from './analyse.ts';
import { formatBoard, type Board, type Cell, type Solution } from './board.ts';
import { DIFFICULTIES, type Difficulty } from './difficulty.ts';
import { generate } from './generator/generate.ts';
import { MAX_GENERATED_SIZE, MIN_GENERATED_SIZE, STYLES, type Style } from './generator/offered.ts';
import { columnOf, rowOf } from './geometry.ts';
import { decodePicture } from './picture/decode.ts';
import { pictureKind } from './picture/file.ts';
import { readPicture } from './picture/read.ts';
import { readBoard } from './reader/read.ts';

const DEFAULT_SIZE = 8;

interface Answer {
  board: string;
  /** 0, 1, or 2 for several. */
  solutions: number;
  queens: Solution | null;
  difficulty: Difficulty | null;
}

function answerTo(board: Board): Answer {
  const { solutions, difficulty } = analyse(board);
  return { board: formatBoard(board), solutions: solutions.length, queens: solutions[0] ?? null, difficulty };
}

function describeDoubts(board: Board, doubts: readonly Cell[]): string {
  const first = `row ${rowOf(board.size, doubts[0])}, column ${columnOf(board.size, doubts[0])}`;
  const where = `${plural(doubts.length, 'cell')} (${doubts.length > 1 ? 'the first at ' : ''}${first}, counting from 0)`;
  return `The picture is unclear at ${where}. Take a sharper one, or open it in Queener’s editor, which marks them.`;
}

function summary({ solutions, difficulty }: Answer): string {
  if (solutions === 0) return 'No solution.';
  if (solutions > 1) return 'Several solutions; this is one of them.';
  return `One solution, ${difficulty ?? 'beyond the coach'}.`;
}

export const command: GameCommand<Answer> = {
  usage: `--size is the side, ${MIN_GENERATED_SIZE} to ${MAX_GENERATED_SIZE} (default ${DEFAULT_SIZE}); --difficulty is ${listOf(DIFFICULTIES, 'or')} (default any)`,

  styles: STYLES,

  solve: (text) => answerTo(readBoard(text)),

  isPicture: (bytes) => pictureKind(bytes) !== undefined,

  async solvePicture(bytes) {
    const { board, doubts } = readPicture(decodePicture(bytes));
    if (doubts.length > 0) throw new InputError(describeDoubts(board, doubts));
    return answerTo(board);
  },

  generate({ size = DEFAULT_SIZE, difficulty, style, seed }) {
    const made = generate({
      size,
      seed,
      style: style as Style | undefined,
      difficulty: difficulty === undefined ? undefined : difficultyAmong(DIFFICULTIES, difficulty),
    });
    return {
      board: formatBoard(made.board),
      solutions: 1,
      queens: made.solution,
      difficulty: made.difficulty,
    };
  },

  draw(answer) {
    const { board, queens } = answer;
    const drawRow = (letters: string, row: number): string =>
      [...letters]
        .map((letter, column) => (queens?.[row] === column ? `[${letter}]` : ` ${letter} `))
        .join('');
    const rows = board.split('-').map((letters, row) => drawRow(letters, row).trimEnd());
    const columns = queens ? [`Queens, row by row, in columns ${queens.join(', ')}, counting from 0.`] : [];
    return [...rows, '', summary(answer), ...columns].join('\n');
  },
};
