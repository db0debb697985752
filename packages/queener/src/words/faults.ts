import { plural, select, t } from '@lingui/core/macro';
import { nameOption, wording } from '@parlour/play/words';
import { regionLetter } from '../rules/board.ts';
import type { Fault } from '../rules/faults.ts';

export const inCells = (count: number): string => plural(count, { one: '# cell', other: '# cells' });
export const inRegions = (count: number): string => plural(count, { one: '# region', other: '# regions' });
export const inQueens = (count: number): string => plural(count, { one: '# queen', other: '# queens' });

const aBoard = (size: number): string =>
  plural(size, { 8: 'an #×# board', 11: 'an #×# board', 18: 'an #×# board', other: 'a #×# board' });

export const explain: (fact: Fault) => string = wording<Fault>({
  empty: t`The input is empty.`,
  'not-text': t`The input is not text. Save the board as text or CSV.`,
  'not-board-text': t`Board text is rows of letters joined by "-".`,
  'lost-letters': t`Some of the board’s labels could not be decoded. Save the file as UTF-8.`,
  'not-recognised': t`No board found: the input was not recognised. Write a row a line, with a letter for each region.`,
  'not-in-page': t`No board found: the page’s cells were not recognised. Bring a screenshot of it instead.`,
  'too-long': t`No board found: the input was not recognised, and is too long to be one board.`,
  unsolvable: t`This board has no solution.`,
  tangled: t`This board is too tangled to solve: the search reached its limit of work.`,
  'too-big': ({ limit }) => t`The board is larger than ${limit}×${limit}.`,
  'too-small': ({ limit }) => t`The board is smaller than ${limit}×${limit}.`,
  ragged: ({ row, count, width }) => t`Row ${row + 1} has ${inCells(count)}, the others ${width}.`,
  'not-square': ({ rows, size }) =>
    t`The board is not square: ${plural(rows, { one: '# row', other: '# rows' })} of ${inCells(size)}.`,
  'cut-short': ({ rows, size }) => t`The board is cut short: it stops in row ${rows} of ${size}.`,
  'empty-cell': ({ row, column }) => t`Row ${row + 1} has an empty cell, in column ${column + 1}.`,
  'region-count': ({ count, size }) => t`${inRegions(count)} on ${aBoard(size)}: it needs ${size}.`,
  'stated-size': ({ count, size }) => t`The size is given as ${count}, but the board is ${size}×${size}.`,
  stars: ({ count }) =>
    t`This is a ${plural(count, { 0: 'no-star', 1: 'one-star', 2: 'two-star', 3: 'three-star', 4: 'four-star', 5: 'five-star', 6: 'six-star', other: '#-star' })} puzzle; Queener has one, two or three queens a row.`,
  'marks-hide': t`Queens or crosses stand in place of their cells’ regions. Give every cell its region, and the marks in a second grid.`,
  'marks-misfit': ({ limit }) =>
    t`The marks beside the board do not make a grid of ${limit} by ${limit}. Give them whole, or leave them out.`,
  'sbn-cut-short': t`The Star Battle Notation is cut short: copy the whole of it.`,
  'link-cut-short': t`The link is cut short: copy the whole of it.`,
  'link-unfinished': t`The link is to an unfinished board: open it, and paint the rest in the editor.`,
  'link-without-board': t`The link holds no board. For a board on another site, bring a screenshot of it.`,
  'nothing-shared': t`Nothing arrived. Share it again.`,
  'other-game': ({ name }) =>
    t`The link is to ${select(name, { island: 'an island', other: `a ${name}` })} puzzle, not a Queener board.`,
  'other-puzzle': ({ name }) => t`This is a ${name} puzzle, not a Queener board.`,
  'puzz-link-damaged': t`The puzz.link address is damaged or cut short: copy the whole of it.`,
  'puzz-link-cut-short': t`The puzz.link address is cut short: it needs a size, stars and walls.`,
  'puzz-link-walls': ({ count }) =>
    t`The puzz.link address is damaged: its walls should be ${count} of 0-9 and a-v.`,
  'puzz-file-damaged': t`The puzz.link file is cut short, or damaged.`,
  'puzz-file-cut-short': ({ rows, size }) =>
    t`The puzz.link file is cut short: it has ${rows} of ${size} rows.`,
  'puzz-file-regions': ({ count, size }) => t`The puzz.link file promises ${count} regions, and has ${size}.`,
  'split-region': ({ region }) =>
    t`Region ${regionLetter(region)} is in several pieces, which puzz.link cannot hold.`,
  'long-title': ({ limit }) => t`Its title is over ${limit} characters long.`,
  'long-author': ({ limit }) => t`Its author is over ${limit} characters long.`,
  'bad-colours': t`Its colours should be written like f9e07f-a08fdc.`,
  'colour-count': ({ count, size }) => t`It needs a colour for each of ${size} regions, and gives ${count}.`,
  'bad-cells': ({ field, most }) =>
    t`Its ${select(field, { doubt: 'doubtful cells', queens: 'queens', other: 'crosses' })} should be numbers from 0 to ${most}.`,
  'not-a-draft': t`That is not a draft of a board.`,
  'picture-heavy': t`The picture is over 20 MB.`,
  'picture-vast': ({ width, height }) => t`The picture is over 40 megapixels: ${width}×${height}.`,
  'picture-damaged': t`The picture is damaged or cut short.`,
  'picture-unopened': t`The picture is damaged, or in a format that this browser cannot open.`,
  'picture-format': ({ format = t`unknown` }) =>
    t`The picture’s format is ${format}: save it as PNG or JPEG.`,
  'picture-blank': t`No board found in the picture. It needs a screenshot with the whole board in view.`,
  'picture-crowded': t`The picture holds more than one board: crop it to one.`,
  'picture-unclear': ({ count, row, column }) =>
    t`The picture is unclear at ${plural(count, { one: `# cell (row ${row}, column ${column}, counting from 0)`, other: `# cells (the first at row ${row}, column ${column}, counting from 0)` })}. Take a sharper one, or open it in Queener’s editor, which marks them.`,
  'not-made': ({ size, difficulty }) =>
    t`Could not make a board at ${size}×${size}, ${difficulty ? nameOption(difficulty) : t`any difficulty`}, from this seed.`,
  'malformed-solution': ({ stars }) =>
    stars
      ? t`The solution must have a list of ${stars} different columns for each row, in whole numbers from 0.`
      : t`The solution must be a list of columns, one for each row, in whole numbers from 0.`,
  'queen-count': ({ count, size }) => t`The solution has ${inQueens(count)}, but the board needs ${size}.`,
  'queen-off-board': t`The solution has a queen off the board.`,
  'queens-crowd': ({ unit, row, stars }) =>
    t`A queen of row ${row}, counting from 0, is in a ${select(unit, { row: 'row', column: 'column', other: 'region' })} that has more than ${stars}.`,
  'queens-clash': ({ rows: [above, below], rule }) =>
    above === below
      ? t`Two queens of row ${above}, counting from 0, touch.`
      : t`The queens of rows ${above} and ${below}, counting from 0, ${select(rule, { row: 'share a row', column: 'share a column', region: 'share a region', other: 'touch' })}.`,
});
