import { plural, t } from '@lingui/core/macro';
import type { Result } from '@parlour/play';
import { capitalised, commaList, FULL_STOP, listOf } from '@parlour/play/words';
import type { BoardSection } from '@parlour/ui';
import { course } from '../content/levels.ts';
import type { Advice } from '../rules/coach/facts.ts';
import { isTurn, turn, type MarkedState, type Move, type State } from '../rules/game.ts';
import { moversOf, stepsShort, timesTurned, type Level } from '../rules/level.ts';
import {
  COMPASS,
  describeAdvice,
  describeShortfall,
  inMoves,
  named,
  RULE_NAMES,
  times,
  winLineFor,
} from '../words/rules.ts';

const heading = (direction: number, target: number): string =>
  commaList([COMPASS[direction], describeShortfall(stepsShort(direction, target))]);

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
  `${turned > 0 ? t`, turned ${times(turned)}` : ''}${isSettled ? t`, settled` : ''}`;

export function vaneName({
  index,
  direction,
  target,
  links,
  turned,
  isPinned,
  isSettled,
}: VaneFacts): string {
  const gearing = isPinned ? t`pinned` : links.length > 0 ? t`also turns ${named(...links)}` : t`turns alone`;
  return t`Vane ${index + 1}, ${heading(direction, target)}, ${gearing}${describeNotes(turned, isSettled)}`;
}

export function briefVaneName({ index, direction, target, isPinned, isSettled }: VaneFacts): string {
  const short = stepsShort(direction, target);
  const notes = [
    short === 0 ? t`On the wind` : t`${short} short`,
    isPinned ? t`pinned` : isSettled && t`settled`,
    t`vane ${index + 1}`,
  ];
  return commaList(notes);
}

export const describeTally = (turned: number): string => `×${turned}`;

/** Where a move, or the undoing of one, has left the vanes that it touched. */
export function describeMove({ level, directions, target, settled }: MarkedState, move: Move): string {
  if (!isTurn(move))
    return settled.includes(move.settle)
      ? t`Vane ${move.settle + 1} is marked as settled.`
      : t`Vane ${move.settle + 1} is no longer settled.`;
  return [move, ...level.links[move]]
    .map((moved) => t`Vane ${moved + 1} ${heading(directions[moved], target)}.`)
    .join(' ');
}

export function describeMovers({ level, settled }: MarkedState, vane: number): string {
  const others = moversOf(level, vane).filter((mover) => mover !== vane);
  if (others.length === 0) return t`No other vane moves ${named(vane)}.`;
  const done = others.filter((mover) => settled.includes(mover));
  return t`Vane ${vane + 1} is dragged by ${named(...others)}.${done.length > 0 ? t` Settled: ${named(...done)}.` : ''}`;
}

/** Both ways: what a vane drags, and what drags it. */
function describeLinks(level: Level, vane: number): string {
  const linked = level.links[vane];
  const others = moversOf(level, vane).filter((mover) => mover !== vane);
  const own = level.pinned.includes(vane)
    ? t`Pinned`
    : linked.length > 0
      ? t`Drags ${named(...linked)}`
      : t`Turns alone`;
  return others.length > 0 ? t`${own}. Dragged by ${named(...others)}.` : `${own}${FULL_STOP}`;
}

export const describeHeld = (level: Level, vane: number): string =>
  t`Vane ${vane + 1}. ${describeLinks(level, vane)}`;

/** Nothing, if the vane cannot be turned. */
export function describePreview(state: State, vane: number): string {
  const { ok, state: next } = turn(state, vane);
  if (!ok) return '';
  const sentences = [vane, ...state.level.links[vane]].map((moved) => {
    const steps = stepsShort(next.directions[moved], next.target);
    return plural(steps, {
      0: `Vane ${moved + 1} would be on the wind.`,
      one: `Vane ${moved + 1} would be # step short.`,
      other: `Vane ${moved + 1} would be # steps short.`,
    });
  });
  return sentences.join(' ');
}

export function describeVillage({ directions, target, moves, par }: State): string {
  const astray = directions.flatMap((direction, vane) =>
    direction === target ? [] : [t`vane ${vane + 1} is ${describeShortfall(stepsShort(direction, target))}`],
  );
  return t`${capitalised(listOf(astray) || t`every vane is on the wind`)}. ${inMoves(moves)} so far, par ${par}.`;
}

export function describeBoard(state: MarkedState): BoardSection[] {
  const { level, directions, target, turns, settled } = state;
  const vanes = directions.map((direction, vane) => {
    const notes = describeNotes(timesTurned(turns, vane), settled.includes(vane));
    return {
      heading: t`Vane ${vane + 1}`,
      text: `${capitalised(describeShortfall(stepsShort(direction, target)))}${notes}${FULL_STOP} ${describeLinks(level, vane)}`,
    };
  });
  return [{ heading: t`Wind`, text: `${capitalised(COMPASS[target])}${FULL_STOP}` }, ...vanes];
}

export const describeSize = ({ start, par }: Level): string =>
  t`${plural(start.length, { one: '# vane', other: '# vanes' })}, par ${par}`;

export function describeLevel(level: Level): string {
  const chapter = course.find((each) => each.level.id === level.id)?.chapter ?? 'extra';
  return `${chapter === 'extra' ? t`Extra` : RULE_NAMES[chapter]}: ${describeSize(level)}`;
}

export function describeWin(
  { moves, par }: State,
  { result, isBest }: { result?: Result; isBest: boolean },
  stands?: string,
): string {
  const verdict = result?.assisted ? t`Solved, with help.` : result?.perfect && t`Perfect!`;
  return [verdict, isBest && t`A new best!`, winLineFor(moves, par), stands].filter(Boolean).join(' ');
}

/** A hint's conclusion, and the way to its argument. */
export const describeHint = (advice: Advice, key?: string): string =>
  key
    ? t`${describeAdvice(advice)} Show why (${key}) takes ${advice.steps.length} steps.`
    : t`${describeAdvice(advice)} Show why takes ${advice.steps.length} steps.`;

/** What the coach writes on a house. */
export interface Note {
  kind: 'turn' | 'done' | 'even' | 'supposed';
  turns: number;
}

export const describeNote = ({ kind, turns }: Note): string =>
  ({ turn: `+${turns}`, done: '0', even: t`even`, supposed: `${turns}?` })[kind];
