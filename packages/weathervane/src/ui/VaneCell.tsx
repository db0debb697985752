import { Cell } from '@parlour/ui';
import type { Entity } from 'koota';
import { useActions, useTag, useTrait } from 'koota/react';
import { memo, type ReactElement } from 'react';
import { vaneActions } from '../ecs/actions.ts';
import { Gears, Heading, IsChosen, IsPinned, IsSettled, Turned } from '../ecs/traits.ts';
import { Dial, SwingingArrow } from './Dial.tsx';
import { House } from './House.tsx';
import { ROOF } from './layout.ts';
import { briefVaneName, describeTally, vaneName } from './words.ts';

interface VaneCellProps {
  vane: Entity;
  index: number;
  target: number;
  roofHeight: number;
}

export const VaneCell = memo(function VaneCell({
  vane,
  index,
  target,
  roofHeight,
}: VaneCellProps): ReactElement {
  const { pointAt } = useActions(vaneActions);
  const direction = useTrait(vane, Heading)?.direction ?? 0;
  const links = useTrait(vane, Gears)?.links ?? [];
  const turned = useTrait(vane, Turned)?.times ?? 0;
  const isPinned = useTag(vane, IsPinned);
  const isSettled = useTag(vane, IsSettled);
  const isChosen = useTag(vane, IsChosen);
  const facts = { index, direction, target, links, turned, isPinned, isSettled };
  return (
    <Cell
      index={index}
      label={vaneName(facts)}
      brief={briefVaneName(facts)}
      onPointerDown={() => pointAt(index)}
      onPointerMove={() => pointAt(index)}
      onPointerLeave={() => pointAt(null)}
    >
      <div
        className="roof"
        aria-hidden="true"
        data-settled={isSettled || undefined}
        data-chosen={isChosen || undefined}
      >
        <svg viewBox={`0 0 ${ROOF.width} ${roofHeight}`}>
          <House index={index} foot={roofHeight} />
          <Dial
            direction={direction}
            target={target}
            isPinned={isPinned}
            isSmall={roofHeight < ROOF.height}
          />
          {isSettled && <path className="settled-flag" d={`M78 ${roofHeight - 2}v-42l19 9-19 9`} />}
        </svg>
        <SwingingArrow direction={direction} />
        <span className="nameplate">{index + 1}</span>
        {turned > 0 && <span className="tally">{describeTally(turned)}</span>}
      </div>
    </Cell>
  );
});
