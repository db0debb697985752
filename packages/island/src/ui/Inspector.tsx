import { Cursor } from '@parlour/play/ecs';
import { useTrait, useWorld } from 'koota/react';
import { useMemo, type ReactElement } from 'react';
import { Crew, Housing, Plans, Scenario, Snag, Storage } from '../ecs/index.ts';
import { inspect } from '../ecs/inspection.ts';
import { Layout } from '../ecs/layout.ts';
import { outlookOf, walkFrom } from '../ecs/prospect.ts';
import { NOTHING, pointOf, terrainAt } from '../rules/index.ts';
import { artOf } from './art.ts';
import { Sprite } from './Sprite.tsx';
import { describeCell, describeIdleCell, describeInspection } from './words.ts';

/** What the cursor's building holds and needs. */
export function Inspector(): ReactElement {
  const world = useWorld();
  const content = useTrait(world, Scenario)!;
  const layout = useTrait(world, Layout)!;
  const { queue } = useTrait(world, Plans)!;
  const cell = useTrait(world, Cursor)!.index;
  const site = layout.siteAt[cell];
  const reading = {
    people: useTrait(site?.entity, Housing)?.people ?? 0,
    held: useTrait(site?.entity, Storage)?.goods ?? NOTHING,
    snag: useTrait(site?.entity, Snag),
    out: useTrait(site?.entity, Crew)?.out ?? 0,
    walk: useMemo(() => site && walkFrom(outlookOf(content, layout), site.cell), [content, layout, site]),
  };
  if (!site) {
    const { x, y } = pointOf(content.island, cell);
    const turn = queue.findIndex((plan) => plan.x === x && plan.y === y) + 1;
    const contents = { terrain: terrainAt(content.island, x, y), planned: queue[turn - 1]?.kind, turn };
    return <p className="text-muted">{describeIdleCell(describeCell({ x, y }, contents), turn > 0)}</p>;
  }
  return (
    <div className="island-inspection">
      <h3>
        <Sprite name={artOf(site.kind, reading.people)} />
        <span>{site.name}</span>
      </h3>
      {describeInspection(inspect(site, reading)).map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
    </div>
  );
}
