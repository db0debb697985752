import { kindNamed, type Content, type Placement, type Terrain } from './content.ts';
import { usedBy } from './haulage.ts';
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

export function describeObstacle(obstacle: Obstacle): string {
  if (obstacle.code === 'unknown-kind') return `there is no kind called ${obstacle.kind}`;
  if (obstacle.code === 'outside') return 'it is out of bounds';
  if (obstacle.code === 'occupied') return `it would overlap ${obstacle.occupant}`;
  return `${obstacle.code === 'terrain' ? 'nothing can stand on' : 'it must stand beside'} ${obstacle.terrain}`;
}

/** `obstacleTo`, in words. */
export function siteFault(content: Content, placement: Placement, occupant?: string): string | undefined {
  const obstacle = obstacleTo(content, placement, occupant);
  return obstacle && describeObstacle(obstacle);
}

export const needGold = (cost: number): string => `Need ${cost} gold`;

/** The first of `buildings` that cannot stand where it does, and why. */
export function layoutFault(content: Content, buildings: readonly Placement[]): string | undefined {
  const taken = new Map<string, string>();
  for (const [index, building] of buildings.entries()) {
    const place = `${building.x},${building.y}`;
    const entry = `building ${index + 1} (${building.kind} at ${place})`;
    const fault = siteFault(content, building, taken.get(place));
    if (fault) return `${entry} cannot be placed: ${fault}`;
    taken.set(place, entry);
  }
  return undefined;
}

/** Why a scenario cannot be set up; undefined when it can. */
export function contentFault(content: Content): string | undefined {
  const { width, height, terrain } = content.island;
  const size = `${width}×${height}`;
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
    return `the island is ${size}, but must be from 1×1 to ${MAX_SIDE}×${MAX_SIDE}`;
  }
  const isRow = (row: string): boolean =>
    row.length === width && row.split('').every((sign) => sign in TERRAIN_BY_SIGN);
  if (terrain && (terrain.length !== height || !terrain.every(isRow))) {
    return `the island's terrain is not ${size} of the signs . ~ # T`;
  }
  const named = content.kinds.flatMap((kind) => [...usedBy(kind), ...Object.keys(kind.recipe?.makes ?? {})]);
  const unlisted = named.find((good) => !content.goods.includes(good));
  if (unlisted !== undefined) return `its goods do not list ${unlisted}`;
  const fault = layoutFault(content, content.start.buildings);
  return fault && `starting ${fault}`;
}
