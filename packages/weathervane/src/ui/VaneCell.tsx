import { capitalised } from '@parlour/play';
import { Cell } from '@parlour/ui';
import type { Entity } from 'koota';
import { useActions, useTrait } from 'koota/react';
import { memo, type ReactElement } from 'react';
import { vaneActions } from '../ecs/actions.ts';
import { Gears, Heading, IsPinned } from '../ecs/traits.ts';
import { PLACES } from '../rules/words.ts';
import { Dial, SwingingArrow } from './Dial.tsx';
import { House } from './House.tsx';
import { ROOF } from './layout.ts';
import { vaneName } from './words.ts';

interface VaneCellProps {
  vane: Entity;
  index: number;
  target: number;
}

export const VaneCell = memo(function VaneCell({ vane, index, target }: VaneCellProps): ReactElement {
  const { pointAt } = useActions(vaneActions);
  const direction = useTrait(vane, Heading)?.direction ?? 0;
  const links = useTrait(vane, Gears)?.links ?? [];
  const isPinned = vane.has(IsPinned);
  return (
    <Cell
      index={index}
      label={vaneName({ index, direction, target, links, isPinned })}
      onPointerMove={() => pointAt(index)}
      onPointerLeave={() => pointAt(null)}
    >
      <svg viewBox={`0 0 ${ROOF.width} ${ROOF.height}`} aria-hidden="true">
        <House index={index} />
        <Dial direction={direction} target={target} isPinned={isPinned} />
      </svg>
      <SwingingArrow direction={direction} />
      <span
        className="nameplate"
        aria-hidden="true"
        data-number={index + 1}
        data-place={capitalised(PLACES[index])}
      />
    </Cell>
  );
});
