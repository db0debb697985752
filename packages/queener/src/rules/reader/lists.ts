import { gridsIn, unquoted } from './lines.ts';
import { likeness, squareOf, type Table } from './table.ts';

const INNERMOST_LIST = /[[{(]([^[\]{}()]*)[\]})]/g;
const COMMENT = /(?:\/\/|#\s).*/g;

/** How far back to look for the name of a list. */
const NAME_LENGTH = 40;

/** Lists that follow one another with only commas between, as the rows of a matrix do. */
interface Run {
  isNamedRegions: boolean;
  lists: string[][];
}

function itemsOf(list: string): string[] {
  const bare = list.replace(COMMENT, '');
  return bare
    .split(bare.includes(',') ? ',' : /\s+/)
    .map(unquoted)
    .filter(Boolean);
}

function runsIn(text: string): Run[] {
  const runs: Run[] = [];
  let from = 0;
  for (const match of text.matchAll(INNERMOST_LIST)) {
    const gap = text.slice(from, match.index).replace(COMMENT, '');
    if (runs.length === 0 || /[^\s,]/.test(gap)) {
      runs.push({ isNamedRegions: /region\w*\W*$/i.test(gap.slice(-NAME_LENGTH)), lists: [] });
    }
    runs[runs.length - 1].lists.push(itemsOf(match[1]));
    from = match.index + match[0].length;
  }
  return runs;
}

const tablesOf = ({ lists }: Run): Table[] =>
  lists.length > 1 ? [lists] : [squareOf(lists[0]), ...gridsIn(lists[0])];

/**
 * Every table written as bracketed lists, in JSON or in any programming language: a list of lists, a
 * list of strings or one flat list. One called "regions" is taken ahead of an answer beside it.
 */
export function tablesInLists(text: string): Table[] {
  const runs = runsIn(text);
  const named = runs.filter((run) => run.isNamedRegions).flatMap(tablesOf);
  return named.some((table) => likeness(table) > 0) ? named : runs.flatMap(tablesOf);
}
