import type { Finding } from '../../ecs/drafting.ts';
import type { Cell, Solution } from '../../rules/board.ts';
import { queenCells } from '../../rules/geometry.ts';

/** Whose queen stands on a cell: the only solution's, or of two solutions, one's or both's. */
export type Tenant = 'only' | 'both' | 1 | 2;

/** Undefined while there is no verdict. */
export const solutionsIn = (finding: Finding): Solution[] | undefined =>
  finding instanceof Object ? finding.solutions : undefined;

export function tenantsOf(finding: Finding): Map<Cell, Tenant> {
  const [first = [], second] = solutionsIn(finding)?.map(queenCells) ?? [];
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
