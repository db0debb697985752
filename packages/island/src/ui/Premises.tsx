import type { Entity } from 'koota';
import { useTrait } from 'koota/react';
import type { CSSProperties, ReactElement } from 'react';
import { Badge, Housing } from '../ecs/index.ts';
import { tierOf, type Kind } from '../rules/index.ts';
import { artOf } from './art.ts';
import { Sprite } from './Sprite.tsx';

/** A building, with how full it is and its badge. */
export function Premises({ building, kind }: { building: Entity; kind: Kind }): ReactElement {
  const people = useTrait(building, Housing)?.people ?? 0;
  const badge = useTrait(building, Badge);
  const filled = kind.dwelling && `${(100 * people) / tierOf(kind.dwelling, people).people}%`;
  return (
    <>
      <Sprite name={artOf(kind, people)} className="island-building" />
      {filled && <span className="island-people" style={{ '--filled': filled } as CSSProperties} />}
      {badge && <Sprite name={badge.problem} className="island-badge" />}
    </>
  );
}

/** A building that is yet to go up, with its turn if it has one. */
export function Blueprint({ kind, turn }: { kind: Kind; turn?: number }): ReactElement {
  return (
    <div className="island-blueprint" aria-hidden="true">
      <Sprite name={artOf(kind)} />
      {turn && <b>{turn}</b>}
    </div>
  );
}
