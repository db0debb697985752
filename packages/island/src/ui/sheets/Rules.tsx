import { t } from '@lingui/core/macro';
import { Pictures } from '@parlour/ui/guide';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Scenario } from '../../ecs/traits.ts';
import { Scenery, type Piece } from '../scene/Sprite.tsx';

const Meadow = ({ pieces }: { pieces: Piece[] }): ReactElement => (
  <div className="island" style={{ background: 'light-dark(#a9d67f, #4d7a4a)' }}>
    <Scenery pieces={pieces} width={30} />
  </div>
);

// prettier-ignore
const SCENES: Record<string, Piece[]> = {
  chain: [['lumberjack', 0.5, 2, 11], ['logs', 9.5, 12, 6], ['sawmill', 15, 2, 11], ['planks', 23, 12, 6]],
  house: [['planks', 2, 3, 6], ['fish', 2, 11, 6], ['cottage', 9, 3, 13], ['gold', 23, 7, 6]],
  walk: [['warehouse', 0.5, 4, 11], ['carrier', 11.5, 8, 7], ['fishery', 18.5, 4, 11]],
  badges: [['sawmill', 2, 6, 12], ['starved', 9, 2, 6], ['cottage', 16, 6, 12], ['hungry', 23, 2, 6]],
};

export default function Rules(): ReactElement {
  const { goal } = useTrait(useWorld(), Scenario)!.start;
  const sentences = {
    house: t`Houses need planks and fish, and pay tax. Settle ${goal} people before the gold runs out.`,
    chain: t`A Lumberjack cuts logs, and a Sawmill turns them into planks.`,
    walk: t`Carriers walk goods to and from a Warehouse. Keep the walks short and open.`,
    badges: t`A badge marks trouble. Inspect the building to learn why.`,
  };
  return (
    <Pictures
      rules={Object.entries(sentences).map(([scene, sentence]) => [
        <Meadow key={scene} pieces={SCENES[scene]} />,
        sentence,
      ])}
    />
  );
}
