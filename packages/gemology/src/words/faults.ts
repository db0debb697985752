import { plural, select, t } from '@lingui/core/macro';
import { wording } from '@parlour/play/words';
import { KINDS, MAX_SIDE } from '../rules/board.ts';
import type { Fault } from '../rules/faults.ts';
import type { Obstacle } from '../rules/moves.ts';
import { MAX_SWAPS } from '../rules/puzzle.ts';
import { countOf, inGems, inSwaps, nameOf, placeOf } from './gems.ts';

const LETTERS = KINDS.join(' ');
const CUT_SHORT = t`The link seems to have been cut short: ask for it again.`;

const shown = JSON.stringify;

export const explain: (fact: Fault | Obstacle) => string = wording<Fault | Obstacle>({
  cleared: t`The table is already clear.`,
  spent: t`There are no swaps left.`,
  'nothing-to-lift': t`There is no gem there to lift.`,
  'off-table': t`That is off the table.`,
  apart: t`Only neighbours swap: side by side, or one above the other.`,
  'empty-slot': t`A gem cannot swap with an empty slot.`,
  'same-kind': ({ kind }) =>
    t`Both gems are ${select(kind, { other: `${nameOf(kind)}` })}, so swapping changes nothing.`,

  empty: t`The table is empty.`,
  floating: ({ kind, cells }) =>
    t`The ${select(kind, { other: `${nameOf(kind)}` })} at ${placeOf(cells[0])} has nothing under it.`,
  matched: ({ kind, cells }) =>
    t`${countOf(cells.length, kind)} are already matched in a line, from ${placeOf(cells[0])}.`,
  scarce: ({ kind, cells }) => t`The table has only ${countOf(cells.length, kind)}, and a line takes three.`,

  'empty-board': t`The board is empty.`,
  'too-many-rows': t`A table has at most ${MAX_SIDE} rows.`,
  'row-too-wide': ({ row, count }) =>
    t`Row ${row + 1} has ${count} slots; a table is at most ${MAX_SIDE} wide.`,
  'ragged-row': ({ row, count, width }) =>
    t`Row ${row + 1} has ${plural(count, { one: '# slot', other: '# slots' })} but row 1 has ${width}; write “.” for an empty slot.`,
  'not-a-gem': ({ letter, cell }) =>
    t`${shown(letter)} at ${placeOf(cell)} is not a gem: use ${LETTERS}, or “.” for an empty slot.`,

  'nothing-to-read': t`There is nothing to read.`,
  'too-long': ({ lines, length }) =>
    t`This is too long for a design: the limit is ${lines} lines of ${length} characters.`,
  'no-board': t`No board found: write rows of ${LETTERS}, with “.” for an empty slot.`,
  'board-a-line': ({ count }) => t`There seem to be ${count} boards here, one a line; give one at a time.`,
  'two-titles': ({ first, second }) =>
    t`There are two titles, ${shown(first)} and ${shown(second)}; give one.`,
  'two-allowances': ({ first, second }) => t`There are two allowances, ${first} and ${second}; give one.`,
  'not-json': t`This looks like JSON, but it is not valid JSON.`,
  'no-board-field': t`This JSON has no "board".`,
  'several-board-fields': t`This JSON has more than one "board".`,
  'field-twice': ({ name }) => t`This JSON gives "${name}" more than once.`,
  'stray-field': ({ name }) => t`A design has no field ${shown(name)}: use "board", "swaps" and "title".`,
  'several-links': ({ count }) => t`There are ${count} links here; give one at a time.`,
  'misnamed-allowance': ({ name }) => t`A link gives its allowance as “swaps”, not “${name}”.`,
  'parameter-twice': ({ name }) => t`The link gives “${name}” twice.`,
  'cut-short': ({ cause }) => (cause ? `${explain(cause)} ${CUT_SHORT}` : CUT_SHORT),

  'no-allowance': t`A Gemology puzzle needs its allowance, "swaps".`,
  'bad-allowance': t`The allowance must be a whole number of swaps from 1 to ${MAX_SWAPS}.`,
  'cannot-clear': ({ allowance }) =>
    t`This table cannot be cleared in ${inSwaps(allowance)}, so nobody could finish.`,
  'malformed-solution': t`The solution must be a list of swaps, each [row, col, row, col] in whole numbers from 0.`,
  'long-solution': t`The solution is over ${MAX_SWAPS} swaps.`,
  'over-allowance': ({ count, allowance }) =>
    t`The solution takes ${inSwaps(count)}, but the allowance is ${allowance}.`,
  'swap-refused': ({ swap, obstacle }) => t`Swap ${swap} of the solution is refused. ${explain(obstacle)}`,
  'not-cleared': ({ left }) => t`The solution does not clear the table: ${inGems(left)} left.`,
});
