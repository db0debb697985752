import { t } from '@lingui/core/macro';
import { Cursor } from '@parlour/play/ecs';
import { CommandButton } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { memo, useEffect, useState, type ReactElement } from 'react';
import { islandActions } from '../../ecs/actions.ts';
import { Builder, Drafting, Scenario, Settlement, Treasury } from '../../ecs/traits.ts';
import { called, named } from '../../words/names.ts';
import { useOutlook } from '../board/useOutlook.ts';
import { buildingVerbs } from '../commands/building.ts';
import { artOf } from '../scene/Premises.tsx';
import { Sprite } from '../scene/Sprite.tsx';
import { purposeOf } from '../words/cells.ts';

/** It is no tool to aim: it acts at once on the cursor's cell, so it names what stands there. */
function DemolishButton({ isOver }: { isOver: boolean }): ReactElement {
  const lot = useOutlook().lots.get(useTrait(useWorld(), Cursor)!.index);
  const { aim } = useActions(islandActions);
  const [isPointedAt, setPointedAt] = useState(false);
  const [isFocused, setFocused] = useState(false);
  // A disabled button never hears the pointer or the focus leave.
  if (isOver && isPointedAt) setPointedAt(false);
  if (isOver && isFocused) setFocused(false);
  useEffect(() => aim(isPointedAt || isFocused), [aim, isPointedAt, isFocused]);
  return (
    <CommandButton
      command="demolish"
      className="island-demolish"
      aria-disabled={isOver || !lot}
      disabled={isOver}
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <Sprite name="demolish" />
      <span>
        <span>{lot && !lot.name ? t`Drop plan` : t`Demolish`}</span>{' '}
        <small>{lot && (lot.name ? called(lot.name) : named(lot.kind.name))}</small>
      </span>
    </CommandButton>
  );
}

export const Palette = memo(function Palette(): ReactElement {
  const world = useWorld();
  const content = useTrait(world, Scenario)!;
  const { gold } = useTrait(world, Treasury)!;
  const chosen = useTrait(world, Builder)!.kind;
  const { isPlanning } = useTrait(world, Drafting)!;
  const isOver = useTrait(world, Settlement)!.status !== 'ongoing';
  const { choose } = useActions(buildingVerbs);
  return (
    <div role="group" aria-label={t`Build`} className="island-palette">
      {content.kinds.map((kind, at) => {
        const isTooDear = kind.cost > gold && !isPlanning;
        return (
          <CommandButton
            key={kind.name}
            command={`kind${at}`}
            title={purposeOf(content, kind)}
            aria-pressed={kind.name === chosen}
            aria-disabled={isOver || isTooDear}
            disabled={isOver}
            onClick={() => choose(kind.name === chosen ? undefined : kind)}
          >
            <Sprite name={artOf(kind)} />
            <span>
              <span>{named(kind.name)}</span>{' '}
              <small>{isTooDear ? t`Need ${kind.cost} gold` : t`${kind.cost} gold`}</small>
            </span>
          </CommandButton>
        );
      })}
      <CommandButton command="plan" aria-pressed={isPlanning} disabled={isOver}>
        <Sprite name="plan" />
        <span>
          <span>{t`Plan`}</span> <small>{t`pay later`}</small>
        </span>
      </CommandButton>
      <DemolishButton isOver={isOver} />
    </div>
  );
});
