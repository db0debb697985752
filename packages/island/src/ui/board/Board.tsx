import { t } from '@lingui/core/macro';
import { Cursor } from '@parlour/play/ecs';
import { Verdict } from '@parlour/play/session';
import { Cell, Grid, useIsCursor } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { createContext, memo, use, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import type { Prospect } from '../../ecs/outlook.ts';
import { Badge, Drafting, GameClock, Name, Scenario } from '../../ecs/traits.ts';
import type { Island } from '../../rules/content.ts';
import { pointOf, terrainAt } from '../../rules/terrain.ts';
import { Carriers } from '../scene/Carriers.tsx';
import { Premises, useLots, type Lot } from '../scene/Premises.tsx';
import { Scene } from '../scene/Scene.tsx';
import { describeCell, describeCellBriefly, describeProspect } from '../words/cells.ts';
import { Preview, Trail } from './Preview.tsx';
import { useProspect } from './useOutlook.ts';
import { usePointer } from './usePointer.ts';

const AtCursor = createContext<Prospect | undefined>(undefined);

/** Only the cursor's cell speaks of the prospect, so only it follows what the prospect depends on. */
function CursorProspect({ children }: { children: ReactNode }): ReactElement {
  const prospect = useProspect(useTrait(useWorld(), Cursor)!.index);
  return <AtCursor value={prospect}>{children}</AtCursor>;
}

interface PlotProps extends Partial<Lot> {
  index: number;
  island: Island;
  onPress(event: MouseEvent, wasCursor: boolean): void;
}

const Plot = memo(function Plot({ index, island, kind, building, turn, onPress }: PlotProps): ReactElement {
  const isCursor = useIsCursor(index);
  const name = useTrait(building, Name)?.value;
  const trouble = useTrait(building, Badge);
  const point = pointOf(island, index);
  const terrain = terrainAt(island, point.x, point.y);
  const contents = { terrain, name, trouble, planned: turn ? kind?.name : undefined, turn };
  const label = describeCell(point, contents);
  const prospect = isCursor ? use(AtCursor) : undefined;
  const atCursor = (): string =>
    prospect ? t`${label}, cursor, ${describeProspect(prospect)}` : t`${label}, cursor`;
  return (
    <Cell
      index={index}
      label={isCursor ? atCursor() : label}
      brief={describeCellBriefly(point, contents, prospect)}
      onClick={(event) => onPress(event, isCursor)}
    >
      {kind && <Premises kind={kind} building={building} turn={turn} />}
    </Cell>
  );
});

function Signs(): ReactNode {
  const world = useWorld();
  const isPaused = useTrait(world, GameClock)!.paused;
  const { isPlanning } = useTrait(world, Drafting)!;
  if (useTrait(world, Verdict)?.status !== 'playing') return null;
  return (
    <div className="island-signs" aria-hidden="true">
      {isPlanning && <span>{t`Planning`}</span>}
      {isPaused && <span>{t`Paused`}</span>}
    </div>
  );
}

export const Board = memo(function Board(): ReactElement {
  const world = useWorld();
  const { island } = useTrait(world, Scenario)!;
  const { isPlanning } = useTrait(world, Drafting)!;
  const lots = useLots();
  const { onPress, trail, ...listeners } = usePointer();
  return (
    <section aria-label={t`Island`} className="scene island-sea">
      <Scene island={island} {...listeners} data-planning={isPlanning || undefined}>
        <CursorProspect>
          <Grid
            label={t`Plots`}
            cells={Array.from({ length: island.width * island.height }, (_, index) => (
              <Plot key={index} index={index} island={island} onPress={onPress} {...lots.get(index)} />
            ))}
          />
        </CursorProspect>
        <Carriers />
        {trail.length > 0 ? <Trail points={trail} /> : <Preview />}
      </Scene>
      <Signs />
    </section>
  );
});
