// A board and its answer as the command draws them for a person.
import { cleanText, InputError, listOf, plural, SEVERAL_BOARDS } from '@parlour/play';
import { timesTurned, type Board } from './level.ts';
import { checkBoard } from './schema.ts';
import type { Solution } from './solve.ts';
import { COMPASS } from './words.ts';

const ARROWS = '↑↗→↘↓↙←↖';

const pointing = (direction: number): string => `${ARROWS[direction]} ${COMPASS[direction]}`;

export function drawBoard({ start, links, pinned, target }: Board, { turns, shortest }: Solution): string {
  const rows = start.map((direction, vane) => {
    const count = timesTurned(turns ?? [], vane);
    const action = pinned.includes(vane) ? 'pinned' : count ? `turn ×${count}` : '';
    const geared = links[vane].length > 0 ? `also turns ${listOf(links[vane])}` : '';
    return `vane ${String(vane).padStart(2)}  ${pointing(direction).padEnd(12)}  ${action.padEnd(7)}  ${geared}`.trimEnd();
  });
  const verdict = turns
    ? `${plural(turns.length, 'turn')}, ${shortest ? 'proved' : 'not proved'} the fewest.`
    : 'No solution.';
  return [`Wind: ${pointing(target)}`, ...rows, verdict].join('\n');
}

const WIND = /^Wind: (\S \S+)$/;
const VANE = /^vane (\d+) (\S \S+)(?: (pinned)| turn ×\d+)?(?: also turns (\d+(?:(?:,| and) \d+)*))?$/;
const VERDICT = /^(?:\d+ turns?, (?:not )?proved the fewest|No solution)\.$/;

/** The board of a drawing, or nothing if the text is not one. */
export function readDrawing(text: string): Board | undefined {
  const [heading, ...rows] = cleanText(text)
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
  if (!WIND.test(heading)) return undefined;
  if (rows.some((row) => WIND.test(row))) throw new InputError(SEVERAL_BOARDS);
  if (!VERDICT.test(rows.pop() ?? '')) throw new InputError('The drawing is cut off before its last line.');
  const directionOf = (words: string): number | string => {
    const direction = COMPASS.findIndex((_, each) => pointing(each) === words);
    return direction < 0 ? words : direction;
  };
  const vanes = rows.map((row, vane) => {
    const [, number, words, pin, geared] = VANE.exec(row) ?? [];
    if (number !== String(vane)) throw new InputError(`The drawing’s line for vane ${vane} cannot be read.`);
    return { direction: directionOf(words), pin, links: geared?.match(/\d+/g)?.map(Number) ?? [] };
  });
  return checkBoard({
    start: vanes.map(({ direction }) => direction),
    links: vanes.map(({ links }) => links),
    pinned: vanes.flatMap(({ pin }, vane) => (pin ? vane : [])),
    target: directionOf(heading.replace(WIND, '$1')),
  });
}
