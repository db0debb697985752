import { Cursor } from '@parlour/play/ecs';
import { Cell, useIsCursor } from '@parlour/ui';
import type { Entity } from 'koota';
import { useTrait, useWorld } from 'koota/react';
import { createContext, memo, use, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { Badge, Name } from '../ecs/index.ts';
import type { Prospect } from '../ecs/prospect.ts';
import { pointOf, terrainAt, type Island, type Kind } from '../rules/index.ts';
import { Blueprint, Premises } from './Premises.tsx';
import { useProspect } from './useOutlook.ts';
import { describeCell, describeCellBriefly, describeCursorCell } from './words.ts';

const AtCursor = createContext<Prospect | undefined>(undefined);

/** Only the cursor's cell speaks of the prospect, so only it follows what the prospect depends on. */
export function CursorProspect({ children }: { children: ReactNode }): ReactElement {
  const prospect = useProspect(useTrait(useWorld(), Cursor)!.index);
  return <AtCursor value={prospect}>{children}</AtCursor>;
}

/** A `kind` stands there if there is a `building`, and is otherwise planned, for its `turn`. */
export interface Lot {
  kind: Kind;
  building?: Entity;
  turn?: number;
}

interface PlotProps extends Partial<Lot> {
  index: number;
  island: Island;
  onPress(event: MouseEvent, wasCursor: boolean): void;
}

export const Plot = memo(function Plot({
  index,
  island,
  kind,
  building,
  turn,
  onPress,
}: PlotProps): ReactElement {
  const isCursor = useIsCursor(index);
  const name = useTrait(building, Name)?.value;
  const trouble = useTrait(building, Badge);
  const point = pointOf(island, index);
  const terrain = terrainAt(island, point.x, point.y);
  const contents = { terrain, name, trouble, planned: turn ? kind?.name : undefined, turn };
  const label = describeCell(point, contents);
  const prospect = isCursor ? use(AtCursor) : undefined;
  return (
    <Cell
      index={index}
      label={isCursor ? describeCursorCell(label, prospect) : label}
      brief={describeCellBriefly(point, contents, prospect)}
      onClick={(event) => onPress(event, isCursor)}
    >
      {kind &&
        (building ? <Premises building={building} kind={kind} /> : <Blueprint kind={kind} turn={turn} />)}
    </Cell>
  );
});
