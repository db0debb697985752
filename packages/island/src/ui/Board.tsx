import { Cell, Grid, useIsCursor } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { memo, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { Badge, Builder, GameClock, Housing, Settlement, Treasury } from '../ecs/index.ts';
import { Layout, type Site } from '../ecs/layout.ts';
import { tierOf, type Island } from '../rules/index.ts';
import { Carriers } from './Carriers.tsx';
import { act } from './commands.ts';
import { artOf, labelOf, planFor } from './describe.ts';
import { Land } from './Land.tsx';
import { Plan } from './Plan.tsx';
import { Sprite } from './Sprite.tsx';
import { useWatched } from './useWatched.ts';

function Premises({ site: { entity, kind } }: { site: Site }): ReactElement {
  const people = useTrait(entity, Housing)?.people ?? 0;
  const filled = kind.dwelling && `${(100 * people) / tierOf(kind.dwelling, people).people}%`;
  const badge = entity.get(Badge);
  return (
    <>
      <Sprite name={artOf(kind, people)} className="island-building" />
      {filled && <span className="island-people" style={{ '--filled': filled } as CSSProperties} />}
      {badge && <Sprite name={badge.problem} className="island-badge" />}
    </>
  );
}

/** `island` is a prop so that a new one redraws every plot's ground. */
const Plot = memo(function Plot({ index }: { index: number; island: Island }): ReactElement {
  const world = useWorld();
  const isCursor = useIsCursor(index);
  // Every survey makes new sites, so it is the entity that is watched.
  useTrait(
    useWatched(Layout, ({ siteAt }) => siteAt[index]?.entity),
    Badge,
  );
  const site = world.get(Layout)?.siteAt[index];
  // Only the cursor's cell speaks of the plan, so only it follows what the plan depends on.
  const watched = isCursor ? world : undefined;
  useTrait(watched, Builder);
  useTrait(watched, Treasury);
  useTrait(watched, Layout);
  const parts = [labelOf(world, index), isCursor && 'cursor', isCursor && planFor(world, index)?.text];
  return (
    <Cell index={index} label={parts.filter(Boolean).join(', ')} onClick={() => act(world)}>
      {site && <Premises site={site} />}
    </Cell>
  );
});

function PausedSign(): ReactNode {
  const isPaused = useWatched(GameClock, ({ paused }) => paused);
  const isOver = useWatched(Settlement, ({ status }) => status !== 'ongoing');
  return isPaused && !isOver && <span className="island-paused" aria-hidden="true" />;
}

export const Board = memo(function Board(): ReactElement {
  const island = useWatched(Layout, (layout) => layout.island);
  const { width, height } = island;
  return (
    <section aria-label="Island" className="scene island-sea">
      <div
        className="square-board island-board"
        style={{ '--columns': width, '--rows': height } as CSSProperties}
      >
        <Land island={island} />
        <Grid
          label="Plots"
          cells={Array.from({ length: width * height }, (_, index) => (
            <Plot key={index} index={index} island={island} />
          ))}
        />
        <Carriers />
        <Plan />
      </div>
      <PausedSign />
    </section>
  );
});
