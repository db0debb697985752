// The words for gems and moves, which the command shares with the pages.
import { plural, t } from '@lingui/core/macro';
import { listOf } from '@parlour/play/words';
import { countKinds, gemsOf, type Cell, type Kind, type KindCount, type Slot } from '../rules/board.ts';
import type { Account } from '../rules/moves.ts';

// oxfmt-ignore
const NAMES: Record<Slot, string> = {
  D: t`diamond`, E: t`emerald`, O: t`opal`, Q: t`quartz`, R: t`ruby`, S: t`sapphire`, T: t`topaz`, '.': t`empty`,
};

const COUNTS: Record<Kind, (count: number) => string> = {
  D: (count) => plural(count, { one: '# diamond', other: '# diamonds' }),
  E: (count) => plural(count, { one: '# emerald', other: '# emeralds' }),
  O: (count) => plural(count, { one: '# opal', other: '# opals' }),
  Q: (count) => plural(count, { one: '# quartz', other: '# quartzes' }),
  R: (count) => plural(count, { one: '# ruby', other: '# rubies' }),
  S: (count) => plural(count, { one: '# sapphire', other: '# sapphires' }),
  T: (count) => plural(count, { one: '# topaz', other: '# topazes' }),
};

export const nameOf = (slot: Slot): string => NAMES[slot];

export const countOf = (count: number, kind: Kind): string => COUNTS[kind](count);

export const inGems = (count: number): string => plural(count, { one: '# gem', other: '# gems' });

export const inSwaps = (count: number): string => plural(count, { one: '# swap', other: '# swaps' });

/** A cell as people count it. */
export const placeOf = ([row, column]: Cell): string => t`row ${row + 1}, column ${column + 1}`;

/** "3 rubies and 1 opal". */
export const describeCounts = (counts: readonly KindCount[]): string =>
  listOf(counts.map(({ kind, count }) => countOf(count, kind)));

/** Nothing while every kind could still make a line. */
export const describeShortage = (scarce: readonly KindCount[]): string | undefined =>
  scarce.length > 0 ? t`Only ${describeCounts(scarce)} left: too few for a line.` : undefined;

/** "3 rubies, then 4 opals". There is at least one wave. */
export const describeWaves = (waves: Account['waves']): string =>
  waves
    .map(({ vanished }) => describeCounts(countKinds(vanished)))
    .reduce((earlier, later) => t`${earlier}, then ${later}`);

/** "Swapped ruby and opal: matched 3 rubies; 6 gems left", for a sentence that may go on. */
export function recount({ handled, waves, board }: Account): string {
  const isLifted = handled.length === 1;
  const names = listOf(handled.map(({ kind }) => nameOf(kind)));
  const matches = waves.slice(isLifted ? 1 : 0);
  const result = matches.length > 0 ? t`matched ${describeWaves(matches)}` : t`no match`;
  const left = inGems(gemsOf(board).length);
  return isLifted
    ? t`Lifted ${names}: ${result}; ${left} left`
    : t`Swapped ${names}: ${result}; ${left} left`;
}
