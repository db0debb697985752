import { plural, t } from '@lingui/core/macro';
import { capitalised, commaList, FULL_STOP, nameOption } from '@parlour/play/words';
import type { BoardSection } from '@parlour/ui';
import type { Verdict } from '@parlour/ui/editor';
import { cellsOf, tenantsOf, type Finding, type Tenant } from '../../ecs/drafting.ts';
import { regionLetter, sideIn, type Cell, type Sized } from '../../rules/board.ts';
import type { Change, Design, Edit } from '../../rules/design/edits.ts';
import { cellsWhere } from '../../rules/geometry.ts';
import { lackOf, readingOrder, UNPAINTED, type Lack, type Sheet } from '../../rules/play/draft.ts';
import { cellName, namedUnits } from '../../words/coach.ts';
import { explain, inCells, inRegions } from '../../words/faults.ts';
import { briefPlace, cellsName, listCells, readLine } from '../board/words.ts';

export const regionName = (region: number): string =>
  region === UNPAINTED ? t`unpainted` : namedUnits('region', 1, regionLetter(region));

const TENANTS: Record<Tenant, string> = {
  only: t`queen`,
  both: t`queen in both solutions`,
  1: t`queen in solution 1`,
  2: t`queen in solution 2`,
};

/** All that is shown on a cell besides its region. */
export interface Notes {
  tenant?: Tenant;
  isLocked: boolean;
  isDoubtful: boolean;
  /** The region that a repair would give it to. */
  proposed?: number;
}

/** A cell's name, in full and for brief speech. */
export function describeCell(
  board: Sized,
  cell: Cell,
  region: number,
  notes: Notes,
): { label: string; brief: string } {
  const { tenant, proposed } = notes;
  const flags = [notes.isDoubtful && t`doubtful`, notes.isLocked && t`locked`];
  const isProposed = proposed !== undefined;
  const letter = region === UNPAINTED ? t`Unpainted` : regionLetter(region);
  return {
    label: commaList([
      capitalised(cellName(board, cell)),
      regionName(region),
      ...flags,
      isProposed && t`proposed for ${regionName(proposed)}`,
      tenant && TENANTS[tenant],
    ]),
    brief: commaList([
      isProposed ? t`${letter} to ${regionLetter(proposed)}` : letter,
      ...flags,
      tenant && (typeof tenant === 'number' ? t`queen ${tenant}` : t`queen`),
      briefPlace(board, cell),
    ]),
  };
}

const describeLack = ({ cells, regions }: Lack): string =>
  commaList([cells > 0 && t`${inCells(cells)} to paint`, regions > 0 && t`${inRegions(regions)} to add`]);

export const describeUnfinished = (lack: Lack): string => t`Finish the board first: ${describeLack(lack)}.`;

export function describeProposal(board: Sized, changes: readonly Change[]): { text: string; heard: string } {
  const text = t`Changing ${inCells(changes.length)} leaves one solution.`;
  const each = changes.map(
    ({ cell, region }) => t`${capitalised(cellName(board, cell))} to ${regionName(region)}.`,
  );
  return { text, heard: t`${text} ${each.join(' ')} Apply or discard it.` };
}

export function describeNoRepair(hasOne: boolean, hasLocks: boolean): string {
  if (hasOne) return t`No other way was found this time.`;
  return hasLocks
    ? t`No way was found to leave one solution. Unlock some cells and try again.`
    : t`No way was found to leave one solution. Make some regions smaller and try again.`;
}

export const inStars = (stars: number): string => plural(stars, { one: '# star', other: '# stars' });

const GOAL = t`Paint regions that leave one solution.`;

export const describeDoubts = (count: number): string =>
  t`The picture was hard to read at ${inCells(count)}, marked as doubtful. Repaint or confirm ${plural(count, { one: 'it', other: 'each' })}.`;

export function goalOf({ board, doubts }: Sheet): string {
  const size = sideIn(board);
  return `${size}×${size}${FULL_STOP} ${doubts ? describeDoubts(doubts.length) : GOAL}`;
}

export function describeDesign(design: Design): string {
  const { size, doubts } = design;
  const lack = lackOf(design);
  return `${commaList([`${size}×${size}`, design.stars !== undefined && inStars(design.stars), lack && describeLack(lack), doubts.length > 0 && plural(doubts.length, { one: '# doubtful cell', other: '# doubtful cells' })])}${FULL_STOP}`;
}

export function describeEdit(board: Design, edit: Edit): string {
  if ('size' in edit) return t`change to ${edit.size}×${edit.size}.`;
  if ('stars' in edit) return t`change to ${inStars(edit.stars)}.`;
  if ('details' in edit) return t`change of title, author or colours.`;
  if ('changes' in edit) return t`${inCells(edit.changes.length)} changed to leave one solution.`;
  if ('confirmed' in edit) return t`${cellsName(board, edit.confirmed)}, confirmed.`;
  const cells = cellsName(board, edit.cells);
  if ('locks' in edit) return edit.locks ? t`${cells}, locked.` : t`${cells}, unlocked.`;
  return `${commaList([cells, regionName(edit.region)])}${FULL_STOP}`;
}

export const describeBrush = (region: number, cells: number): string =>
  region === UNPAINTED ? t`Erasing.` : t`Painting ${regionName(region)}, which has ${inCells(cells)}.`;

export function glance(design: Design): Verdict | undefined {
  const lack = lackOf(design);
  if (lack?.cells === design.regions.length)
    return {
      title: t`A blank board`,
      detail: t`Choose a colour, then tap or drag to paint its region.`,
      isUnplayable: true,
    };
  return lack
    ? { title: t`Unfinished`, detail: `${describeLack(lack)}${FULL_STOP}`, isUnplayable: true }
    : undefined;
}

export function verdict(design: Design, finding: Finding): Verdict {
  if (finding === 'tangled') {
    const warning = t`This board may not be playable: no solution to it has been found yet.`;
    return { title: t`Undecided`, detail: explain({ code: finding }), warning };
  }
  const { solutions, difficulty } = finding;
  if (solutions.length === 0)
    return { title: t`No solution`, detail: t`The queens cannot all be placed.`, isUnplayable: true };
  const tenants = tenantsOf(design, finding);
  const [only, first, second] = (['only', 1, 2] as const).map((tenant) =>
    listCells(design, cellsOf(tenants, tenant)),
  );
  if (solutions.length > 1)
    return {
      title: t`Several solutions`,
      detail: t`A player would have to guess between them.`,
      warning: t`This board has several solutions, so a player will have to guess.`,
      answer: t`One has queens on ${first}. Another has them on ${second}.`,
    };
  return {
    title: t`One solution`,
    detail: difficulty ? t`Difficulty: ${capitalised(nameOption(difficulty))}.` : t`It is beyond the hints.`,
    isSound: true,
    answer: t`The queens are on ${only}.`,
  };
}

/** The whole draft in words, to be read out or browsed. */
export function boardText(
  design: Design,
  { title, detail, answer = '' }: Verdict,
  isShown: boolean,
  changes: Change[],
): BoardSection[] {
  const { size, regions, locked, doubts } = design;
  const inOrder = (cells: Cell[]): Cell[] => cells.toSorted((a, b) => a - b);
  const list = (cells: Cell[]): string =>
    cells.length > 0 ? `${capitalised(listCells(design, inOrder(cells)))}${FULL_STOP}` : '';
  const rows = Array.from({ length: size }, (_, row) =>
    readLine(design, 'row', row * size, (cell) => regionName(regions[cell])),
  );
  return [
    { heading: t`Verdict`, text: `${title}${FULL_STOP} ${detail}` },
    { heading: t`Answer`, text: isShown ? answer : '' },
    { heading: t`Proposed`, text: changes.length > 0 ? describeProposal(design, changes).heard : '' },
    { heading: t`Doubtful cells`, text: list(doubts) },
    { heading: t`Locked cells`, text: list(locked) },
    { heading: t`Rows`, text: rows.join(' ') },
    ...readingOrder(design).map((region) => ({
      heading: capitalised(regionName(region)),
      text: list(cellsWhere(design, (cell) => regions[cell] === region)),
    })),
  ].filter(({ text }) => text);
}
