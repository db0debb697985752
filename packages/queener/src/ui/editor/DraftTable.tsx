import { Cell } from '@parlour/ui';
import type { Entity } from 'koota';
import { useTrait, useWorld } from 'koota/react';
import { memo, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { Brush, Flags, Proposal, type Tenant } from '../../ecs/drafting.ts';
import { Layout, Square, Stroke } from '../../ecs/traits.ts';
import { regionLetter } from '../../rules/board.ts';
import { UNPAINTED } from '../../rules/play/draft.ts';
import type { Gestures } from '../board/gestures.ts';
import { Crown } from '../board/pieces.tsx';
import { Table } from '../board/Table.tsx';
import { describeCell, type Notes } from './words.ts';

interface DraftCellProps extends Notes {
  square: Entity;
  size: number;
  isStroked: boolean;
}

/** The page sets a colour for each region, so that recolouring redraws no cell. */
const colourOf = (region: number): string => (region === UNPAINTED ? '#fff' : `var(--region-${region})`);

const regionColours = (colours: readonly string[]): CSSProperties =>
  Object.fromEntries(colours.map((colour, region) => [`--region-${region}`, colour]));

const DraftCell = memo(function DraftCell({ square, size, isStroked, ...notes }: DraftCellProps): ReactNode {
  const place = useTrait(square, Square);
  if (!place) return null;
  const { index, region } = place;
  const { tenant, isLocked, isDoubtful, proposed } = notes;
  return (
    <Cell
      index={index}
      {...describeCell({ size }, index, region, notes)}
      className="queener-cell"
      data-letter={region === UNPAINTED || isStroked ? undefined : regionLetter(region)}
      data-tenant={tenant}
      style={{ '--colour': isStroked ? 'var(--brush)' : colourOf(region) } as CSSProperties}
    >
      {tenant && <Crown />}
      {typeof tenant === 'number' && <span className="queener-badge" data-number={tenant} />}
      {proposed !== undefined && (
        <span
          className="queener-proposed"
          data-letter={regionLetter(proposed)}
          style={{ background: colourOf(proposed) }}
        />
      )}
      {isLocked && (
        <svg viewBox="0 0 40 40" className="queener-lock" aria-hidden="true">
          <path d="M28 9V7.5a2.5 2.5 0 0 1 5 0V9" />
          <rect x="26.5" y="9" width="8" height="6" rx="1.2" />
        </svg>
      )}
      {isDoubtful && (
        <svg viewBox="0 0 40 40" className="queener-doubt" aria-hidden="true">
          <rect x="4" y="4" width="32" height="32" rx="5" />
          <path d="M15 16a5 5 0 1 1 7.5 4.3C21 21.2 20 22 20 24m0 5v.1" />
        </svg>
      )}
    </Cell>
  );
});

interface DraftTableProps {
  tenants: Map<number, Tenant>;
  colours: readonly string[];
  gestures: Gestures;
}

export function DraftTable({ tenants, colours, gestures }: DraftTableProps): ReactElement {
  const world = useWorld();
  const draft = useTrait(world, Layout) ?? Layout.schema();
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
          tenant={tenants.get(cell)}
        />
      )}
    />
  );
}
