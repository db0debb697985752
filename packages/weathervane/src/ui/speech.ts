import { capitalised, listOf, plural } from '@parlour/play';
import type { Result } from '@parlour/play/storage';
import type { State } from '../rules/game.ts';
import type { Hint } from '../rules/hint.ts';
import { moversOf, stepsShort, type Level } from '../rules/level.ts';
import { COMPASS, describeShortfall, PLACES, whose } from '../rules/words.ts';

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

export function describeLevel({ name, start, target, par }: Level): string {
  return `${name}: ${plural(start.length, 'vane')}, wind ${COMPASS[target]}, par ${par}.`;
}

export function resultOf({
  moves,
  par,
  perfect,
  hinted,
}: {
  moves: number;
  par: number;
  perfect: boolean;
  hinted: boolean;
}): Result {
  return {
    score: moves,
    summary: `${plural(moves, 'move')}, par ${par}`,
    assisted: hinted,
    perfect: perfect && !hinted,
  };
}

/** A phone has no room for the buildings' names, so a hint gives the number of each other one that it names. */
export function withNumbers({ text, vane }: Hint): string {
  const numbers = PLACES.flatMap((place, index) =>
    index !== vane && text.includes(whose(index)) ? ` The ${place} is vane ${index + 1}.` : [],
  );
  return text + numbers.join('');
}
