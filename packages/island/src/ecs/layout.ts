import { put } from '@parlour/play/ecs';
import { trait, type Entity, type World } from 'koota';
import { kindNamed, type Content, type Goods, type Island } from '../rules/content.ts';
import { amountOf, NOTHING, plus } from '../rules/needs.ts';
import { drawRounds, numbered, Site } from '../rules/simulation/site.ts';
import { cellAt, distancesTo, waysOf, type Distances, type Ways } from '../rules/terrain.ts';
import {
  Building,
  Carrier,
  Crew,
  Housing,
  isResting,
  Ledger,
  Name,
  Position,
  Scenario,
  Storage,
  type Load,
} from './traits.ts';

export const heldBy = (building: Entity): Goods => building.get(Storage)!.goods;

export const peopleIn = (building: Entity): number => building.get(Housing)?.people ?? 0;

export const goodsIn = (load: Load | null): Goods => (load ? { [load.good]: load.amount } : NOTHING);

export function record(world: World, column: 'made' | 'consumed' | 'demolished', goods: Goods): void {
  const ledger = world.get(Ledger)!;
  world.set(Ledger, { ...ledger, [column]: plus(ledger[column], goods) });
}

/** What the rules work on in place of an entity. Each tick reads the traits into it, and writes them back. */
export class EntitySite extends Site {
  readonly entity: Entity;
  readonly name: string;
  readonly crew: Entity[] = [];
  private stock = NOTHING;

  constructor(content: Content, entity: Entity) {
    const { x, y } = entity.get(Position)!;
    const kind = kindNamed(content, entity.get(Building)!.kind)!;
    super(numbered(content, kind), cellAt(content.island, x, y), content.goods);
    this.entity = entity;
    this.name = entity.get(Name)!.value;
  }

  /** Takes in what its entity holds, and forgets its reservations. */
  read(stock: Goods): void {
    for (let good = 0; good < this.names.length; good++) {
      this.coming[good] = this.promised[good] = 0;
      if (stock !== this.stock) super.store(good, amountOf(stock, this.names[good]) - this.held[good]);
    }
    this.stock = stock;
  }

  override store(good: number, amount: number): void {
    super.store(good, amount);
    this.stock = { ...this.stock, [this.names[good]]: this.held[good] };
    this.entity.set(Storage, { goods: this.stock, capacity: this.capacity });
  }
}

export interface Survey {
  island: Island;
  ways: Ways;
  /** In reading order. */
  sites: EntitySite[];
  siteAt: (EntitySite | undefined)[];
  isBuilt(cell: number): boolean;
  distancesTo(cell: number): Distances;
}

/** An index of the buildings and the walks between them. It is derived, and never saved. */
export const Layout = trait(() => surveyOf({ width: 0, height: 0 }, [], []));

/** A building's own entry in that index. */
export const Surveyed = trait(() => ({}) as EntitySite);

/** A query's order depends on the world's past, so a system sorts wherever order decides anything. */
export const inReadingOrder = (a: Site, b: Site): number => a.cell - b.cell;

function surveyOf(island: Island, ways: Ways, sites: EntitySite[]): Survey {
  const siteAt = ways.map((): EntitySite | undefined => undefined);
  for (const site of sites) siteAt[site.cell] = site;
  const isBuilt = (cell: number): boolean => siteAt[cell] !== undefined;
  const known = ways.map((): Distances | undefined => undefined);
  const walksTo = (cell: number): Distances => (known[cell] ??= distancesTo(ways, isBuilt, [cell]));
  return { island, ways, sites, siteAt, isBuilt, distancesTo: walksTo };
}

/** Rebuilds the index. Call it whenever a building comes or goes. */
export function survey(world: World): void {
  const content = world.get(Scenario)!;
  const { island } = content;
  const before = world.get(Layout)!;
  const sites = world
    .query(Building)
    .map((entity) => new EntitySite(content, entity))
    .sort(inReadingOrder);
  const layout = surveyOf(island, before.island === island ? before.ways : waysOf(island), sites);
  drawRounds(sites, layout.distancesTo);
  world.query(Carrier).readEach(([{ home, slot }], carrier) => (layout.siteAt[home]!.crew[slot] = carrier));
  for (const site of sites) {
    const { entity, crew, isWarehouse } = site;
    put(entity, Surveyed, site);
    if (isWarehouse)
      put(entity, Crew, { out: crew.filter((carrier) => !isResting(carrier.get(Carrier)!)).length });
  }
  world.set(Layout, layout);
}
