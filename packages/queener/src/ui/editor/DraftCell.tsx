import { Cell } from '@parlour/ui';
import type { Entity } from 'koota';
import { useTrait } from 'koota/react';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { Square } from '../../ecs/traits.ts';
import { regionLetter } from '../../rules/board.ts';
import { UNPAINTED } from '../../rules/play/draft.ts';
import { Crown } from '../board/pieces.tsx';
import { describeCell, type Notes } from './words.ts';

interface DraftCellProps extends Notes {
  square: Entity;
  size: number;
  isStroked: boolean;
}

/** The page sets a colour for each region, so that recolouring redraws no cell. */
export const colourOf = (region: number): string =>
  region === UNPAINTED ? '#fff' : `var(--region-${region})`;

export const regionColours = (colours: readonly string[]): CSSProperties =>
  Object.fromEntries(colours.map((colour, region) => [`--region-${region}`, colour]));

export const DraftCell = memo(function DraftCell({
  square,
  size,
  isStroked,
  ...notes
}: DraftCellProps): ReactNode {
  const place = useTrait(square, Square);
  if (!place) return null;
  const { index, region } = place;
  const { tenant, isLocked, isDoubtful, proposed } = notes;
  return (
    <Cell
      index={index}
      {...describeCell(size, index, region, notes)}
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
