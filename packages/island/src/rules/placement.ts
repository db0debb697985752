import { InputError } from '@parlour/play';
import { kindNamed, mostStock, type Content, type Placement, type Terrain } from './content.ts';
import { usedBy } from './needs.ts';
import { isBeside, isInside, TERRAIN_BY_SIGN, terrainAt } from './terrain.ts';

export const MAX_SIDE = 24;

export type Obstacle =
  | { code: 'unknown-kind'; kind: string }
  | { code: 'outside' }
  | { code: 'occupied'; occupant: string }
  | { code: 'terrain' | 'not-beside'; terrain: Terrain };

/** Why the land will not take a building, whatever the gold; undefined when it will. */
export function obstacleTo(
  content: Content,
  { kind, x, y }: Placement,
  occupant?: string,
): Obstacle | undefined {
  const { island } = content;
  const found = kindNamed(content, kind);
  if (!found) return { code: 'unknown-kind', kind };
  if (!isInside(island, x, y)) return { code: 'outside' };
  if (occupant) return { code: 'occupied', occupant };
  const terrain = terrainAt(island, x, y);
  if (terrain !== 'ground') return { code: 'terrain', terrain };
  if (found.beside && !isBeside(island, x, y, found.beside))
    return { code: 'not-beside', terrain: found.beside };
  return undefined;
}

/** A warehouse whose carriers can get to no more open cells than this is walled in. */
export const SMALL_YARD = 4;

/** Whether a building that takes those cells from `before` to `after` is to blame, and not the land's running out. */
export const shutsIn = (before: number, after: number): boolean =>
  after <= SMALL_YARD && (before - after > SMALL_YARD || (after === 0 && before > 0));

/** The building of a list, counted from 1, that cannot stand where it does. `rival` is the one that it overlaps. */
export interface Misplacement {
  number: number;
  building: Placement;
  obstacle: Obstacle;
  rival?: number;
}

/** What can be wrong with a field of a scenario's JSON. */
export type FieldCode =
  | `not-${'number' | 'whole' | 'text' | 'list' | 'object' | 'terrain'}`
  | `too-${'low' | 'high' | 'many'}`
  | `${'blank' | 'reserved' | 'good'}-name`
  | `${'stray' | 'wrong'}-field`
  | 'empty-list';

export type Fault =
  | { code: 'empty' | 'cut-off' | 'barren-seed' | 'malformed-solution' | 'not-won' }
  | { code: 'town-cut-off' | 'town-misfit' | 'town-too-long' }
  | { code: 'not-json' }
  | { code: FieldCode; path: string; limit?: number; given?: string }
  | { code: 'listed-twice' | 'unlisted-good'; name: string }
  | { code: 'bad-sides' | 'bad-terrain'; width: number; height: number }
  | ({ code: 'misplaced' | 'misplaced-start' | 'misplaced-step' } & Misplacement);

export const fault = (found: Fault): InputError<Fault> => new InputError(found);

/** The first of `buildings` that cannot stand where it does, and why. */
export function layoutFault(
  content: Content,
  buildings: readonly Placement[],
): (Fault & Misplacement) | undefined {
  for (const [at, building] of buildings.entries()) {
    const first = buildings.findIndex(({ x, y }) => x === building.x && y === building.y);
    const obstacle = obstacleTo(content, building, first < at ? buildings[first].kind : undefined);
    if (obstacle) return { code: 'misplaced', number: at + 1, building, obstacle, rival: first + 1 };
  }
  return undefined;
}

/** Why a scenario cannot be set up; undefined when it can. */
export function contentFault(content: Content): Fault | undefined {
  const { width, height, terrain } = content.island;
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE))
    return { code: 'bad-sides', width, height };
  const isRow = (row: string): boolean =>
    row.length === width && row.split('').every((sign) => sign in TERRAIN_BY_SIGN);
  if (terrain && (terrain.length !== height || !terrain.every(isRow)))
    return { code: 'bad-terrain', width, height };
  const named = content.kinds.flatMap((kind) => [...usedBy(kind), ...Object.keys(kind.recipe?.makes ?? {})]);
  const { stock = {} } = content.start;
  const name = [...named, ...Object.keys(stock)].find((good) => !content.goods.includes(good));
  if (name !== undefined) return { code: 'unlisted-good', name };
  const limit = mostStock(content);
  const glut = Object.keys(stock).find((good) => stock[good] > limit);
  if (glut !== undefined) return { code: 'too-high', path: `start.stock.${glut}`, limit };
  const misplaced = layoutFault(content, content.start.buildings);
  return misplaced && { ...misplaced, code: 'misplaced-start' };
}
