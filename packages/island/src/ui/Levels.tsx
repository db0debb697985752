import { clockTime } from '@parlour/play';
import { LevelList } from '@parlour/ui';
import type { ReactElement } from 'react';
import { SCENARIOS } from '../content/scenarios.ts';
import { Scenario } from '../ecs/index.ts';
import type { Content } from '../rules/index.ts';
import { useWatched } from './useWatched.ts';

const LEVELS = SCENARIOS.map(({ id, name, island, start, medals }) => ({
  id,
  name,
  detail: `${island.width}×${island.height}, ${start.goal} people, par ${clockTime(medals.gold)}`,
}));

export default function Levels({ onPick }: { onPick(content: Content): void }): ReactElement {
  const { id } = useWatched(Scenario);
  return (
    <LevelList game="island" levels={LEVELS} currentId={id} onPick={(index) => onPick(SCENARIOS[index])} />
  );
}
