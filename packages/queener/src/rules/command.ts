import { InputError, listOf, type GameCommand } from '@parlour/play';
import { analyse } from './analyse.ts';
import { formatBoard, type Solution } from './board.ts';
import { DIFFICULTIES, type Difficulty } from './difficulty.ts';
import { generate } from './generator/generate.ts';
import { MAX_GENERATED_SIZE, MIN_GENERATED_SIZE } from './generator/offered.ts';
import { readBoard } from './reader/read.ts';

const DEFAULT_SIZE = 8;

interface Answer {
  board: string;
  /** 0, 1, or 2 for several. */
  solutions: number;
  queens: Solution | null;
  difficulty: Difficulty | null;
}

function difficultyNamed(name: string): Difficulty {
  const difficulty = DIFFICULTIES.find((known) => known === name.toLowerCase());
  if (difficulty) return difficulty;
  throw new InputError(`Unknown difficulty ${JSON.stringify(name)}: choose ${listOf(DIFFICULTIES, 'or')}.`);
}

function summary({ solutions, difficulty }: Answer): string {
  if (solutions === 0) return 'No solution.';
  if (solutions > 1) return 'Several solutions; this is one of them.';
  return `One solution, ${difficulty ?? 'beyond the coach'}.`;
}

export const command: GameCommand<Answer> = {
  usage: `--size is the side, ${MIN_GENERATED_SIZE} to ${MAX_GENERATED_SIZE} (default ${DEFAULT_SIZE}); --difficulty is ${listOf(DIFFICULTIES, 'or')} (default any)`,

  solve(text) {
    const board = readBoard(text);
    const { solutions, difficulty } = analyse(board);
    return {
      board: formatBoard(board),
      solutions: solutions.length,
      queens: solutions[0] ?? null,
      difficulty,
    };
  },

  generate({ size = DEFAULT_SIZE, difficulty, seed }) {
    const made = generate({
      size,
      seed,
      difficulty: difficulty === undefined ? undefined : difficultyNamed(difficulty),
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
