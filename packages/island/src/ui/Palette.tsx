import { Cursor } from '@parlour/play/ecs';
import { CommandButton } from '@parlour/ui';
import { useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Builder, Scenario, Settlement, Treasury } from '../ecs/index.ts';
import { Layout } from '../ecs/layout.ts';
import { needGold } from '../rules/index.ts';
import { choose } from './commands.ts';
import { artOf, purposeOf } from './describe.ts';
import { Sprite } from './Sprite.tsx';
import { useWatched } from './useWatched.ts';

function DemolishButton({ isOver }: { isOver: boolean }): ReactElement {
  const layout = useWatched(Layout);
  const isBuilt = useWatched(Cursor, ({ index }) => layout.isBuilt(index));
  return (
    <CommandButton command="demolish" aria-disabled={isOver || !isBuilt} disabled={isOver}>
      <Sprite name="demolish" />
      <span>Demolish</span>
    </CommandButton>
  );
}

export function Palette(): ReactElement {
  const world = useWorld();
  const content = useWatched(Scenario);
  const { gold } = useWatched(Treasury);
  const chosen = useWatched(Builder).kind;
  const isOver = useWatched(Settlement, ({ status }) => status !== 'ongoing');
  return (
    <div role="group" aria-label="Build" className="island-palette">
      {content.kinds.map((kind, at) => (
        <CommandButton
          key={kind.name}
          command={`kind${at}`}
          title={purposeOf(content, kind)}
          aria-pressed={kind.name === chosen}
          aria-disabled={isOver || kind.cost > gold}
          disabled={isOver}
          onClick={() => choose(world, kind.name === chosen ? null : kind)}
        >
          <Sprite name={artOf(kind)} />
          <span>
            {kind.name} <small>{kind.cost > gold ? needGold(kind.cost) : `${kind.cost} gold`}</small>
          </span>
        </CommandButton>
      ))}
      <DemolishButton isOver={isOver} />
    </div>
  );
}
