import type { Entity } from 'koota';
import { useQuery, useTrait, useWorld } from 'koota/react';
import type { CSSProperties, ReactElement } from 'react';
import { Badge, Building, Housing, Plans, Position, Scenario } from '../../ecs/traits.ts';
import { kindNamed, roleOf, type Kind } from '../../rules/content.ts';
import { tierOf } from '../../rules/needs.ts';
import { cellAt } from '../../rules/terrain.ts';
import { Sprite } from './Sprite.tsx';

const WORKSHOPS = new Map([
  ['logs', 'lumberjack'],
  ['planks', 'sawmill'],
  ['fish', 'fishery'],
  ['wool', 'sheep-farm'],
  ['cloth', 'weaver'],
]);

/** A building is drawn by what it does, and a house by its tier. */
export function artOf(kind: Kind, people = 0): string {
  const { carriers, dwelling } = kind;
  if (carriers) return 'warehouse';
  if (dwelling) return tierOf(dwelling, people) === dwelling.tiers[0] ? 'cottage' : 'townhouse';
  return WORKSHOPS.get(roleOf(kind) ?? '') ?? 'sawmill';
}

/** A `kind` stands there if there is a `building`, and is otherwise planned, for its `turn` if it has one. */
export interface Lot {
  kind: Kind;
  building?: Entity;
  turn?: number;
}

/** A building, with how full it is and its badge, or else its blueprint. */
export function Premises({ kind, building, turn }: Lot): ReactElement {
  const people = useTrait(building, Housing)?.people ?? 0;
  const badge = useTrait(building, Badge);
  if (!building)
    return (
      <div className="island-blueprint" aria-hidden="true">
        <Sprite name={artOf(kind)} />
        {turn && <b>{turn}</b>}
      </div>
    );
  const filled = kind.dwelling && `${(100 * people) / tierOf(kind.dwelling, people).people}%`;
  return (
    <>
      <Sprite name={artOf(kind, people)} className="island-building" />
      {filled && <span className="island-people" style={{ '--filled': filled } as CSSProperties} />}
      {badge && <Sprite name={badge.problem} className="island-badge" />}
    </>
  );
}

/** The buildings and plans, by their cells. */
export function useLots(): Map<number, Lot> {
  const world = useWorld();
  const content = useTrait(world, Scenario)!;
  const { queue } = useTrait(world, Plans)!;
  const lots = new Map<number, Lot>();
  for (const [at, { kind, x, y }] of queue.entries())
    lots.set(cellAt(content.island, x, y), { kind: kindNamed(content, kind)!, turn: at + 1 });
  useQuery(Building, Position).readEach(([{ kind }, { x, y }], building) =>
    lots.set(cellAt(content.island, x, y), { kind: kindNamed(content, kind)!, building }),
  );
  return lots;
}
