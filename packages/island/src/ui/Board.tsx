import { Verdict } from '@parlour/play/session';
import { Grid } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { Drafting, GameClock, Scenario } from '../ecs/index.ts';
import { Carriers } from './Carriers.tsx';
import { CursorProspect, Plot } from './Plot.tsx';
import { Preview, Trail } from './Preview.tsx';
import { Scene } from './Scene.tsx';
import { useLots } from './useLots.ts';
import { usePointer } from './usePointer.ts';

function Signs(): ReactNode {
  const world = useWorld();
  const isPaused = useTrait(world, GameClock)!.paused;
  const { isPlanning } = useTrait(world, Drafting)!;
  if (useTrait(world, Verdict)?.status !== 'playing') return null;
  return (
    <div className="island-signs" aria-hidden="true">
      {isPlanning && <span>Planning</span>}
      {isPaused && <span>Paused</span>}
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
    <section aria-label="Island" className="scene island-sea">
      <Scene island={island} {...listeners} data-planning={isPlanning || undefined}>
        <CursorProspect>
          <Grid
            label="Plots"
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
