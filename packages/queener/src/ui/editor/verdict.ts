import { capitalised } from '@parlour/play';
import type { Verdict } from '../../rules/analyse.ts';
import { regionLetter, type Cell } from '../../rules/board.ts';
import { queenCells } from '../../rules/geometry.ts';
import { lackOf, UNPAINTED, type Draft } from '../../rules/play/draft.ts';
import { listCells } from '../board/readouts.ts';

export type Finding = Verdict | string | null;

/** Whose queen stands on a cell: the only solution's, or of two solutions, one's or both's. */
export type Tenant = 'only' | 'both' | 1 | 2;

export const regionName = (region: number): string =>
  region === UNPAINTED ? 'unpainted' : `region ${regionLetter(region)}`;

export function tenantsOf(finding: Finding): Map<Cell, Tenant> {
  const [first = [], second] = finding instanceof Object ? finding.solutions.map(queenCells) : [];
  if (!second) return new Map(first.map((cell) => [cell, 'only']));
  return new Map(
    [...first, ...second].map((cell) => [
      cell,
      first.includes(cell) ? (second.includes(cell) ? 'both' : 1) : 2,
    ]),
  );
}

export const cellsOf = (tenants: Map<Cell, Tenant>, ...wanted: Tenant[]): Cell[] =>
  [...tenants]
    .filter(([, tenant]) => wanted.includes(tenant))
    .map(([cell]) => cell)
    .sort((a, b) => a - b);

interface Summary {
  title: string;
  detail: string;
}

export function summarise(draft: Draft, finding: Finding): Summary {
  const lack = lackOf(draft);
  if (lack) return { title: 'Unfinished', detail: `${lack}.` };
  if (finding === null) return { title: 'Checking…', detail: '' };
  if (typeof finding === 'string') return { title: 'Undecided', detail: finding };
  const { solutions, difficulty } = finding;
  if (solutions.length === 0) return { title: 'No solution', detail: 'The queens cannot all be placed.' };
  if (solutions.length > 1)
    return { title: 'Several solutions', detail: 'Two of them differ at the queens marked 1 and 2.' };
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
