import { capitalised, listOf, plural } from '@parlour/play';
import type { Result } from '@parlour/play/storage';
import type { State } from '../rules/game.ts';
import type { Hint } from '../rules/hint.ts';
import { moversOf, stepsShort, type Level } from '../rules/level.ts';
import { COMPASS, describeShortfall, PLACES } from '../rules/words.ts';

const numbered = (vanes: number[]): string =>
  `${vanes.length === 1 ? 'vane' : 'vanes'} ${listOf(vanes.map((vane) => vane + 1))}`;

const heading = (direction: number, target: number): string =>
  `${COMPASS[direction]}, ${describeShortfall(stepsShort(direction, target))}`;

interface VaneFacts {
  index: number;
  direction: number;
  target: number;
  links: number[];
  isPinned: boolean;
}

export function vaneName({ index, direction, target, links, isPinned }: VaneFacts): string {
  const gearing = isPinned ? 'pinned' : links.length > 0 ? `also turns ${numbered(links)}` : 'turns alone';
  return `Vane ${index + 1}, ${heading(direction, target)}, ${gearing}, ${PLACES[index]}`;
}

/** Where a turn, or the undoing of one, has left the vanes that it moved. */
export function describeTurn({ level, directions, target }: State, vane: number): string {
  return [vane, ...level.links[vane]]
    .map((moved) => `Vane ${moved + 1} ${heading(directions[moved], target)}.`)
    .join(' ');
}

export function describeMovers({ level }: State, vane: number): string {
  const others = moversOf(level, vane).filter((mover) => mover !== vane);
  return others.length > 0
    ? `Vane ${vane + 1} is dragged by ${numbered(others)}.`
    : `No other vane moves vane ${vane + 1}.`;
}

export function describeVillage({ directions, target, moves, par }: State): string {
  const astray = directions.flatMap((direction, vane) =>
    direction === target ? [] : [`vane ${vane + 1} is ${describeShortfall(stepsShort(direction, target))}`],
  );
  return `${capitalised(listOf(astray) || 'every vane is on the wind')}. ${plural(moves, 'move')} so far, par ${par}.`;
}

export const SHARED_NAME = 'A shared village';

export const NO_HINT = 'No turns bring every vane onto the wind from here.';

export const describeSize = ({ start, par }: Level): string => `${plural(start.length, 'vane')}, par ${par}`;

export const goalOf = ({ lesson }: Level): string =>
  lesson ?? 'Bring every vane onto the wind. Arrows show which vanes each one drags with it.';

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

/** A phone has no room for the buildings' names, so a hint gives the number of each other one that it names. */
export function describeHint({ text, names }: Hint): string {
  return text + names.map((vane) => ` The ${PLACES[vane]} is vane ${vane + 1}.`).join('');
}
