import { clockTime } from '@parlour/play';
import { Stat } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Accounts, GameClock, Scenario, Settlement, Treasury } from '../ecs/index.ts';
import { secondsAt } from '../rules/index.ts';
import { useWatched } from './useWatched.ts';

export function Figures(): ReactElement {
  const content = useWatched(Scenario);
  const { gold } = useWatched(Treasury);
  const { population, goal, status } = useWatched(Settlement);
  const seconds = useWatched(GameClock, ({ tick }) => secondsAt(content, tick));
  const grace = useWatched(Accounts, ({ debtTicks }) =>
    secondsAt(content, content.clock.graceTicks - debtTicks),
  );
  return (
    <>
      <Stat label="Gold">{gold}</Stat>
      <Stat label="Time">{clockTime(seconds)}</Stat>
      <Stat label="Population">{population}</Stat>
      <Stat label="Goal">{goal}</Stat>
      {gold < 0 && status === 'ongoing' && <p className="island-debt">Bankrupt in {clockTime(grace)}</p>}
    </>
  );
}
