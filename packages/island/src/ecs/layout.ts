import { put } from '@parlour/play/ecs';
import { trait, type Entity, type World } from 'koota';
import {
  cellAt,
  distancesTo,
  isResting,
  kindNamed,
  UNREACHABLE,
  usedBy,
  waysOf,
  type Distances,
  type Island,
  type Kind,
  type Ways,
} from '../rules/index.ts';
import { Building, Carrier, Crew, Name, Position, Scenario } from './traits.ts';

export interface Site {
  entity: Entity;
  name: string;
  /** Its place in `sites`. */
  index: number;
  cell: number;
  kind: Kind;
  capacity: number;
  isWarehouse: boolean;
  /** Goods, by their place in the scenario's list. A warehouse uses what the buildings that it serves do. */
  uses: number[];
  makes: number[];
  /** The warehouse that serves it: the nearest on foot. A warehouse serves itself. */
  depot?: Site;
  /** For a warehouse: the buildings that it serves, the warehouses in reach, and its carriers. */
  round: Site[];
  partners: Site[];
  crew: Entity[];
}

export interface Survey {
  island: Island;
  ways: Ways;
  /** In reading order. */
  sites: Site[];
  warehouses: Site[];
  siteAt: (Site | undefined)[];
  isBuilt(cell: number): boolean;
  distancesTo(cell: number): Distances;
}

/** An index of the buildings and the walks between them. It is derived, and never saved. */
export const Layout = trait(() => surveyOf({ width: 0, height: 0 }, [], []));

/** A building's own entry in that index. */
export const Surveyed = trait(() => ({}) as Site);

/** A query's order depends on the world's past, so a system sorts wherever order decides anything. */
export const inReadingOrder = (a: Site, b: Site): number => a.index - b.index;

function surveyOf(island: Island, ways: Ways, sites: Site[]): Survey {
  const siteAt = ways.map((): Site | undefined => undefined);
  for (const site of sites) siteAt[site.cell] = site;
  const isBuilt = (cell: number): boolean => siteAt[cell] !== undefined;
  const known = ways.map((): Distances | undefined => undefined);
  return {
    island,
    ways,
    sites,
    warehouses: sites.filter((site) => site.isWarehouse),
    siteAt,
    isBuilt,
    distancesTo: (cell) => (known[cell] ??= distancesTo(ways, isBuilt, [cell])),
  };
}

function nearestWarehouse(layout: Survey, cell: number): { depot?: Site; steps: number } {
  let nearest: { depot?: Site; steps: number } = { steps: UNREACHABLE };
  for (const depot of layout.warehouses) {
    const steps = layout.distancesTo(depot.cell)[cell];
    if (steps < nearest.steps) nearest = { depot, steps };
  }
  return nearest;
}

function drawRounds(layout: Survey): void {
  for (const site of layout.sites) {
    const { depot } = nearestWarehouse(layout, site.cell);
    site.depot = depot;
    if (!depot || depot === site) continue;
    depot.round.push(site);
    for (const good of site.uses) if (!depot.uses.includes(good)) depot.uses.push(good);
  }
  for (const depot of layout.warehouses) {
    const steps = layout.distancesTo(depot.cell);
    depot.partners = layout.warehouses.filter((other) => other !== depot && steps[other.cell] < UNREACHABLE);
  }
}

/** Rebuilds the index. Call it whenever a building comes or goes. */
export function survey(world: World): void {
  const content = world.get(Scenario)!;
  const { island } = content;
  const before = world.get(Layout)!;
  const cellOf = (entity: Entity): number => cellAt(island, entity.get(Position)!.x, entity.get(Position)!.y);
  const numbered = (goods: string[]): number[] => goods.map((good) => content.goods.indexOf(good));
  const buildings = [...world.query(Building)].sort((a, b) => cellOf(a) - cellOf(b));
  const sites = buildings.map((entity, index): Site => {
    const kind = kindNamed(content, entity.get(Building)!.kind)!;
    return {
      entity,
      name: entity.get(Name)!.value,
      index,
      cell: cellOf(entity),
      kind,
      capacity: kind.capacity,
      isWarehouse: kind.carriers !== undefined,
      uses: numbered(usedBy(kind)),
      makes: numbered(Object.keys(kind.recipe?.makes ?? {})),
      depot: undefined,
      round: [],
      partners: [],
      crew: [],
    };
  });
  const layout = surveyOf(island, before.island === island ? before.ways : waysOf(island), sites);
  drawRounds(layout);
  for (const carrier of world.query(Carrier)) {
    const { home, slot } = carrier.get(Carrier)!;
    layout.siteAt[home]!.crew[slot] = carrier;
  }
  for (const site of sites) put(site.entity, Surveyed, site);
  for (const { entity, crew } of layout.warehouses)
    put(entity, Crew, { out: crew.filter((carrier) => !isResting(carrier.get(Carrier)!)).length });
  world.set(Layout, layout);
}
