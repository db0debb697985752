import { listOf, plural, type GameCommand } from '@parlour/play';
import { generate, MIN_GENERATED } from './generate.ts';
import { DIFFICULTIES, MAX_VANES, timesTurned, type Board } from './level.ts';
import { solve, type Solution } from './solve.ts';
import { formatBoard, parseBoard } from './text.ts';
import { COMPASS } from './words.ts';

type Answer = Solution & { board: string };

const ARROWS = '↑↗→↘↓↙←↖';

const answerFor = (board: Board): Answer => ({ board: formatBoard(board), ...solve(board) });

function draw({ board, turns, shortest }: Answer): string {
  const { start, links, pinned, target } = parseBoard(board);
  const rows = start.map((direction, vane) => {
    const count = timesTurned(turns ?? [], vane);
    const action = pinned.includes(vane) ? 'pinned' : count ? `turn ×${count}` : '';
    const geared = links[vane].length > 0 ? `also turns ${listOf(links[vane])}` : '';
    return `vane ${String(vane).padStart(2)}  ${ARROWS[direction]} ${COMPASS[direction].padEnd(10)}  ${action.padEnd(7)}  ${geared}`.trimEnd();
  });
  const verdict = turns
    ? `${plural(turns.length, 'turn')}, ${shortest ? 'proved' : 'not proved'} the fewest.`
    : 'No solution.';
  return [`Wind: ${ARROWS[target]} ${COMPASS[target]}`, ...rows, verdict].join('\n');
}

export const command: GameCommand<Answer> = {
  usage: `${MIN_GENERATED} to ${MAX_VANES} vanes; ${listOf(DIFFICULTIES, 'or')}`,
  styles: ['graded'],
  solve: (text) => answerFor(parseBoard(text)),
  generate: (request) => answerFor(generate(request)),
  draw,
};
