import { Stat } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Accounts, GameClock, Scenario, Settlement, Treasury } from '../ecs/index.ts';
import { timeAt } from './words.ts';

export function Figures(): ReactElement {
  const world = useWorld();
  const content = useTrait(world, Scenario)!;
  const { gold } = useTrait(world, Treasury)!;
  const { population, goal, status } = useTrait(world, Settlement)!;
  const { tick } = useTrait(world, GameClock)!;
  const { debtTicks } = useTrait(world, Accounts)!;
  return (
    <>
      <Stat label="Gold">{gold}</Stat>
      <Stat label="Time">{timeAt(content, tick)}</Stat>
      <Stat label="Population">{population}</Stat>
      <Stat label="Goal">{goal}</Stat>
      {gold < 0 && status === 'ongoing' && (
        <p className="island-debt">{`Bankrupt in ${timeAt(content, content.clock.graceTicks - debtTicks)}`}</p>
      )}
    </>
  );
}
