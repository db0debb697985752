import { capitalised, listOf, plural } from '@parlour/play';
import type { Result } from '@parlour/play/storage';
import type { BoardSection } from '@parlour/ui';
import type { Chapter } from '../content/order.ts';
import type { Hint } from '../rules/hint.ts';
import type { State } from '../rules/game.ts';
import { moversOf, stepsShort, timesTurned, type Level } from '../rules/level.ts';
import { isTurn, type MarkedState, type Move } from '../rules/marks.ts';
import { COMPASS, describeShortfall, named, RULE_NAMES, times } from '../rules/words.ts';

const heading = (direction: number, target: number): string =>
  `${COMPASS[direction]}, ${describeShortfall(stepsShort(direction, target))}`;

interface VaneFacts {
  index: number;
  direction: number;
  target: number;
  links: number[];
  turned: number;
  isPinned: boolean;
  isSettled: boolean;
}

const describeNotes = (turned: number, isSettled: boolean): string =>
  `${turned > 0 ? `, turned ${times(turned)}` : ''}${isSettled ? ', settled' : ''}`;

export function vaneName({
  index,
  direction,
  target,
  links,
  turned,
  isPinned,
  isSettled,
}: VaneFacts): string {
  const gearing = isPinned ? 'pinned' : links.length > 0 ? `also turns ${named(...links)}` : 'turns alone';
  return `Vane ${index + 1}, ${heading(direction, target)}, ${gearing}${describeNotes(turned, isSettled)}`;
}

export function briefVaneName({ index, direction, target, isPinned, isSettled }: VaneFacts): string {
  const short = stepsShort(direction, target);
  return `${short === 0 ? 'On the wind' : `${short} short`}, ${isPinned ? 'pinned, ' : isSettled ? 'settled, ' : ''}vane ${index + 1}`;
}

export const describeTally = (turned: number): string => `×${turned}`;

/** Where a move, or the undoing of one, has left the vanes that it touched. */
export function describeMove({ level, directions, target, settled }: MarkedState, move: Move): string {
  if (!isTurn(move))
    return `Vane ${move.settle + 1} is ${settled.includes(move.settle) ? 'marked as' : 'no longer'} settled.`;
  return [move, ...level.links[move]]
    .map((moved) => `Vane ${moved + 1} ${heading(directions[moved], target)}.`)
    .join(' ');
}

export function describeMovers({ level, settled }: MarkedState, vane: number): string {
  const others = moversOf(level, vane).filter((mover) => mover !== vane);
  if (others.length === 0) return `No other vane moves ${named(vane)}.`;
  const done = others.filter((mover) => settled.includes(mover));
  return `Vane ${vane + 1} is dragged by ${named(...others)}.${done.length > 0 ? ` Settled: ${named(...done)}.` : ''}`;
}

/** Both ways: what a vane drags, and what drags it. */
function describeLinks(level: Level, vane: number): string {
  const linked = level.links[vane];
  const others = moversOf(level, vane).filter((mover) => mover !== vane);
  const own = level.pinned.includes(vane)
    ? 'Pinned'
    : linked.length > 0
      ? `Drags ${named(...linked)}`
      : 'Turns alone';
  return others.length > 0 ? `${own}. Dragged by ${named(...others)}.` : `${own}.`;
}

export const describeHeld = (level: Level, vane: number): string =>
  `Vane ${vane + 1}. ${describeLinks(level, vane)}`;

export function describeVillage({ directions, target, moves, par }: State): string {
  const astray = directions.flatMap((direction, vane) =>
    direction === target ? [] : [`vane ${vane + 1} is ${describeShortfall(stepsShort(direction, target))}`],
  );
  return `${capitalised(listOf(astray) || 'every vane is on the wind')}. ${plural(moves, 'move')} so far, par ${par}.`;
}

export function describeBoard(state: MarkedState): BoardSection[] {
  const { level, directions, target, turns, settled } = state;
  const vanes = directions.map((direction, vane) => {
    const notes = describeNotes(timesTurned(turns, vane), settled.includes(vane));
    return {
      heading: `Vane ${vane + 1}`,
      text: `${capitalised(describeShortfall(stepsShort(direction, target)))}${notes}. ${describeLinks(level, vane)}`,
    };
  });
  return [{ heading: 'Wind', text: `${capitalised(COMPASS[target])}.` }, ...vanes];
}

export const SHARED_NAME = 'A shared village';

export const NO_HINT = 'No turns bring every vane onto the wind from here.';

export const describeSize = ({ start, par }: Level): string => `${plural(start.length, 'vane')}, par ${par}`;

export const describeLevel = (level: Level, chapter: Chapter): string =>
  `${chapter === 'extra' ? 'Extra' : RULE_NAMES[chapter]}: ${describeSize(level)}`;

export const goalOf = ({ lesson }: Level): string =>
  lesson ?? 'Bring every vane onto the wind. The shaft from each cog leads to the vanes that it drags.';

export function describeWin(
  { winLine }: State,
  { result, isBest }: { result?: Result; isBest: boolean },
): string {
  return `${result?.perfect ? 'Perfect! ' : ''}${isBest ? 'A new best! ' : ''}${winLine}`;
}

export function resultOf(
  { moves, par, directions }: State,
  { perfect, hinted }: { perfect: boolean; hinted: boolean },
): Result {
  return {
    score: moves,
    summary: `${plural(moves, 'move')}, par ${par}`,
    assisted: hinted,
    perfect: perfect && !hinted,
    size: directions.length,
    par,
  };
}

export const NO_HINT_SHOWN = 'There is no hint on show.';

export const HINT_PUT_AWAY = 'Hint put away.';

/** A hint's conclusion, and the way to its argument if it has one. */
export const describeHint = ({ text, steps }: Hint, key?: string): string =>
  steps.length > 1 ? `${text} Show why${key ? ` (${key})` : ''} takes ${steps.length} steps.` : text;

export const describeArgument = ({ argument }: Hint, step: number): string =>
  `Step ${step + 1} of ${argument.length}. ${argument[step]}`;

/** What the coach writes on a house. */
export interface Note {
  kind: 'turn' | 'done' | 'even' | 'supposed';
  turns: number;
}

export const describeNote = ({ kind, turns }: Note): string =>
  ({ turn: `+${turns}`, done: '0', even: 'even', supposed: `${turns}?` })[kind];
