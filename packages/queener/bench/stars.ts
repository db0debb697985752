/** `pnpm bench:stars [FILE…]`. Each FILE holds a board a line; with none, it takes the levels and times the generator. */
import { readFileSync } from 'node:fs';
import { decodeText } from '@parlour/play';
import { formatMs, report, spreadOf } from '@parlour/play/bench';
import { LEVELS } from '../src/content/levels.ts';
import { grade } from '../src/rules/analyse.ts';
import { parseBoard, type Board } from '../src/rules/board.ts';
import { generate } from '../src/rules/generator/generate.ts';
import { DIFFICULTIES } from '../src/rules/offered.ts';
import { readBoard } from '../src/rules/reader/read.ts';
import { solve } from '../src/rules/solver/solve.ts';

/** Processor time, which other programs disturb less. */
function timeEach<Item>(items: readonly Item[], work: (item: Item) => unknown): string {
  const times = items.map((item) => {
    const before = process.cpuUsage();
    work(item);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  const { total, median, worst } = spreadOf(times);
  return `${formatMs(total)} in all, median ${formatMs(median)}, worst ${formatMs(worst)}`;
}

function benchBoards(name: string, boards: readonly Board[]): void {
  console.log(`\n${name}: ${boards.length} boards`);
  const grades: (string | null)[] = [];
  report(
    '  coach',
    timeEach(boards, (board) => grades.push(grade(board))),
  );
  const counts = [...DIFFICULTIES, null].map(
    (own) => `${own ?? 'unfinished'} ${grades.filter((each) => each === own).length}`,
  );
  report('  hardest step', counts.join(', '));
  for (const size of new Set(boards.map((board) => board.size)))
    report(
      `  proving ${size}×${size} unique`,
      timeEach(
        boards.filter((board) => board.size === size),
        solve,
      ),
    );
}

function benchGenerator(size: number, seeds: number): void {
  for (const difficulty of DIFFICULTIES) {
    const times = timeEach([...Array(seeds).keys()], (seed) =>
      generate({ size, stars: 2, difficulty, seed }),
    );
    report(`Making ${size}×${size} ${difficulty}, ${seeds} seeds`, times);
  }
}

const files = process.argv.slice(2).filter((argument) => argument !== '--');
for (const file of files)
  benchBoards(
    file,
    decodeText(readFileSync(file))
      .split('\n')
      .filter((line) => line.trim())
      .map(readBoard),
  );
if (files.length === 0) {
  benchBoards(
    'Levels',
    LEVELS.map(({ board }) => parseBoard(board)).filter(({ stars }) => stars),
  );
  benchGenerator(10, 15);
  benchGenerator(14, 3);
}
