// Weathervane for the command and the server. A drawing is a format that is read back, so it stays English.
import { cleanText, inputError } from '@parlour/play';
import { listOf, type TextGame } from '@parlour/play/words';
import * as game from './game.ts';
import { fault, timesTurned, type Level } from './rules/level.ts';
import { checkBoard, formatBoard, parseBoard } from './rules/text.ts';
import { explain } from './words/faults.ts';
import { COMPASS } from './words/rules.ts';

const ARROWS = '↑↗→↘↓↙←↖';

const pointing = (direction: number): string => `${ARROWS[direction]} ${COMPASS[direction]}`;

function draw({ board, turns, shortest }: game.Answer): string {
  const { start, links, pinned, target } = parseBoard(board);
  const rows = start.map((direction, vane) => {
    const count = timesTurned(turns ?? [], vane);
    const action = pinned.includes(vane) ? 'pinned' : count ? `turn ×${count}` : '';
    const geared = links[vane].length > 0 ? `also turns ${listOf(links[vane])}` : '';
    return `vane ${String(vane).padStart(2)}  ${pointing(direction).padEnd(12)}  ${action.padEnd(7)}  ${geared}`.trimEnd();
  });
  const verdict = turns
    ? `${turns.length} ${turns.length === 1 ? 'turn' : 'turns'}, ${shortest ? 'proved' : 'not proved'} the fewest.`
    : 'No solution.';
  return [`Wind: ${pointing(target)}`, ...rows, verdict].join('\n');
}

const WIND = /^Wind: (\S \S+)$/;
const VANE = /^vane (\d+) (\S \S+)(?: (pinned)| turn ×\d+)?(?: also turns (\d+(?:(?:,| and) \d+)*))?$/;
const VERDICT = /^(?:\d+ turns?, (?:not )?proved the fewest|No solution)\.$/;

function undraw(text: string): string {
  const [heading, ...rows] = cleanText(text)
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
  if (!WIND.test(heading)) return text;
  if (rows.some((row) => WIND.test(row))) throw inputError({ code: 'several-boards' });
  if (!VERDICT.test(rows.pop() ?? '')) throw fault({ code: 'drawing-cut-off' });
  const directionOf = (words: string): number | string => {
    const direction = COMPASS.findIndex((_, each) => pointing(each) === words);
    return direction < 0 ? words : direction;
  };
  const vanes = rows.map((row, vane) => {
    const [, number, words, pin, geared] = VANE.exec(row) ?? [];
    if (number !== String(vane)) throw fault({ code: 'drawing-line', vane });
    return { direction: directionOf(words), pin, links: geared?.match(/\d+/g)?.map(Number) ?? [] };
  });
  const board = checkBoard({
    start: vanes.map(({ direction }) => direction),
    links: vanes.map(({ links }) => links),
    pinned: vanes.flatMap(({ pin }, vane) => (pin ? vane : [])),
    target: directionOf(heading.replace(WIND, '$1')),
  });
  return formatBoard(board);
}

export const weathervane: TextGame<Level, game.Answer> = {
  ...game,
  explain,
  terminal: { size: 'vanes', draw, undraw },
};
