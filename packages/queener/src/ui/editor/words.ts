import { capitalised, plural } from '@parlour/play';
import type { Finding } from '../../ecs/drafting.ts';
import { regionLetter, type Cell } from '../../rules/board.ts';
import type { Change, Design, Edit } from '../../rules/design/edits.ts';
import { columnOf, rowOf } from '../../rules/geometry.ts';
import { lackOf, UNPAINTED, type Draft, type Lack, type Sheet } from '../../rules/play/draft.ts';
import { listCells } from '../board/reading.ts';
import { sizeOf } from '../library/sizes.ts';
import { cellsOf, solutionsIn, tenantsOf, type Tenant } from './tenants.ts';

export const regionName = (region: number): string =>
  region === UNPAINTED ? 'unpainted' : `region ${regionLetter(region)}`;

const cellName = (size: number, cell: Cell): string =>
  `row ${rowOf(size, cell) + 1}, column ${columnOf(size, cell) + 1}`;

const cellsName = (size: number, cells: readonly Cell[]): string =>
  cells.length === 1 ? cellName(size, cells[0]) : `${cells.length} cells`;

const sentence = (parts: unknown[]): string => parts.filter(Boolean).join(', ');

const TENANTS: Record<Tenant, string> = {
  only: 'queen',
  both: 'queen in both solutions',
  1: 'queen in solution 1',
  2: 'queen in solution 2',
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
  size: number,
  cell: Cell,
  region: number,
  notes: Notes,
): { label: string; brief: string } {
  const { tenant, proposed } = notes;
  const flags = [notes.isDoubtful && 'doubtful', notes.isLocked && 'locked'];
  const isProposed = proposed !== undefined;
  return {
    label: sentence([
      capitalised(cellName(size, cell)),
      regionName(region),
      ...flags,
      isProposed && `proposed for ${regionName(proposed)}`,
      tenant && TENANTS[tenant],
    ]),
    brief: sentence([
      (region === UNPAINTED ? 'Unpainted' : regionLetter(region)) +
        (isProposed ? ` to ${regionLetter(proposed)}` : ''),
      ...flags,
      tenant && (typeof tenant === 'number' ? `queen ${tenant}` : 'queen'),
      `${rowOf(size, cell) + 1} ${columnOf(size, cell) + 1}`,
    ]),
  };
}

const describeLack = ({ cells, regions }: Lack): string =>
  sentence([
    cells > 0 && `${plural(cells, 'cell')} to paint`,
    regions > 0 && `${plural(regions, 'region')} to add`,
  ]);

export const describeUnfinished = (lack: Lack): string => `Finish the board first: ${describeLack(lack)}.`;

export function describeProposal(size: number, changes: readonly Change[]): { text: string; heard: string } {
  const text = `Changing ${plural(changes.length, 'cell')} leaves one solution.`;
  const each = changes.map(
    ({ cell, region }) => `${capitalised(cellName(size, cell))} to ${regionName(region)}.`,
  );
  return { text, heard: `${text} ${each.join(' ')} Apply or discard it.` };
}

export function describeNoRepair(hasOne: boolean, hasLocks: boolean): string {
  if (hasOne) return 'No other way was found this time.';
  return `No way was found to leave one solution. ${hasLocks ? 'Unlock some cells' : 'Make some regions smaller'} and try again.`;
}

export const GOAL = 'Paint regions that leave one solution.';

export const describeDoubts = (count: number): string =>
  `The picture was hard to read at ${plural(count, 'cell')}, marked as doubtful. Repaint or confirm ${count === 1 ? 'it' : 'each'}.`;

export const goalOf = ({ board, doubts }: Sheet): string =>
  `${sizeOf(board)}. ${doubts ? describeDoubts(doubts.length) : GOAL}`;

export function describeDesign(design: Design): string {
  const { size, doubts } = design;
  const lack = lackOf(design);
  return `${sentence([`${size}×${size}`, lack && describeLack(lack), doubts.length > 0 && plural(doubts.length, 'doubtful cell')])}.`;
}

export function describeEdit({ size }: Draft, edit: Edit): string {
  if ('size' in edit) return `change to ${edit.size}×${edit.size}.`;
  if ('details' in edit) return 'change of title, author or colours.';
  if ('changes' in edit) return `${plural(edit.changes.length, 'cell')} changed to leave one solution.`;
  if ('confirmed' in edit) return `${cellsName(size, edit.confirmed)}, confirmed.`;
  if ('locks' in edit) return `${cellsName(size, edit.cells)}, ${edit.locks ? 'locked' : 'unlocked'}.`;
  return `${cellsName(size, edit.cells)}, ${regionName(edit.region)}.`;
}

export const describeBrush = (region: number, cells: number): string =>
  region === UNPAINTED ? 'Erasing.' : `Painting ${regionName(region)}, which has ${plural(cells, 'cell')}.`;

const UNDECIDED = {
  tangled: 'This board is too tangled to solve: the search reached its limit of work.',
  interrupted: 'The check did not finish. It runs again after your next change.',
};

export function summarise(draft: Draft, finding: Finding): { title: string; detail: string } {
  const lack = lackOf(draft);
  if (lack) return { title: 'Unfinished', detail: `${describeLack(lack)}.` };
  if (finding === null) return { title: 'Checking…', detail: '' };
  if (typeof finding === 'string') return { title: 'Undecided', detail: UNDECIDED[finding] };
  const { solutions, difficulty } = finding;
  if (solutions.length === 0) return { title: 'No solution', detail: 'The queens cannot all be placed.' };
  if (solutions.length > 1)
    return { title: 'Several solutions', detail: 'Two differ at the queens marked 1 and 2.' };
  return {
    title: 'One solution',
    detail: difficulty ? `Difficulty: ${capitalised(difficulty)}.` : 'It is beyond the coach.',
  };
}

/** The verdict in full, for those who cannot see the queens. */
export function describeVerdict(draft: Draft, finding: Finding): string {
  const { title, detail } = summarise(draft, finding);
  const tenants = tenantsOf(finding);
  const [first, second] = ([1, 2] as const).map((tenant) => listCells(draft, cellsOf(tenants, tenant)));
  return `${title}. ${first ? `One has queens on ${first}. Another has them on ${second}.` : detail}`;
}

/** What to know before sending a board to someone. Nothing, for one with a single solution. */
export function warningFor(draft: Draft, finding: Finding): string | undefined {
  const lack = lackOf(draft);
  const count = solutionsIn(finding)?.length;
  if (lack) return `This board cannot be played yet: ${describeLack(lack)}. Its link opens the editor.`;
  if (count === 0) return 'This board cannot be played, as it has no solution. Its link opens the editor.';
  if (count === undefined) return 'This board may not be playable: no solution to it has been found yet.';
  return count > 1 ? 'This board has several solutions, so a player will have to guess.' : undefined;
}
