import { useTrait, useWorld } from 'koota/react';
import type { CSSProperties, ReactElement } from 'react';
import { Assessment, Brush, Flags, Proposal } from '../../ecs/drafting.ts';
import { Stroke } from '../../ecs/traits.ts';
import type { Draft } from '../../rules/play/draft.ts';
import type { Gestures } from '../board/gestures.ts';
import { Table } from '../board/Table.tsx';
import { colourOf, DraftCell, regionColours } from './DraftCell.tsx';
import { tenantsOf } from './tenants.ts';

interface DraftTableProps {
  draft: Draft;
  colours: readonly string[];
  gestures: Gestures;
}

export function DraftTable({ draft, colours, gestures }: DraftTableProps): ReactElement {
  const world = useWorld();
  const tenants = tenantsOf(useTrait(world, Assessment)?.finding ?? null);
  const { region, tool } = useTrait(world, Brush) ?? Brush.schema();
  const { locked, doubts } = useTrait(world, Flags) ?? Flags.schema();
  const stroked = useTrait(world, Stroke)?.cells ?? [];
  const changes = useTrait(world, Proposal)?.changes ?? [];
  const isLocking = tool === 'lock';
  return (
    <Table
      board={draft}
      gestures={gestures}
      data-letters
      style={{ ...regionColours(colours), '--brush': colourOf(region) } as CSSProperties}
      drawCell={(square, cell) => (
        <DraftCell
          key={square}
          square={square}
          size={draft.size}
          isStroked={!isLocking && stroked.includes(cell)}
          isLocked={
            isLocking && stroked.includes(cell) ? !locked.includes(stroked[0]) : locked.includes(cell)
          }
          isDoubtful={doubts.includes(cell)}
          proposed={changes.find((change) => change.cell === cell)?.region}
          tenant={doubts.length + changes.length > 0 ? undefined : tenants.get(cell)}
        />
      )}
    />
  );
}
