import { capitalised } from '@parlour/play';
import { Cell } from '@parlour/ui';
import type { Entity } from 'koota';
import { useTrait } from 'koota/react';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { Square } from '../../ecs/traits.ts';
import { regionLetter } from '../../rules/board.ts';
import { cellName } from '../../rules/coach/wording.ts';
import { UNPAINTED } from '../../rules/play/draft.ts';
import { PALETTE } from '../board/palette.ts';
import { Crown } from '../board/pieces.tsx';
import { regionName, type Tenant } from './verdict.ts';

const TENANT_WORDS: Record<Tenant, string> = {
  only: ', queen',
  both: ', queen in both solutions',
  1: ', queen in solution 1',
  2: ', queen in solution 2',
};

export const colourOf = (region: number): string => PALETTE[region] ?? '#ffffff';

interface DraftCellProps {
  square: Entity;
  size: number;
  isStroked: boolean;
  tenant?: Tenant;
}

export const DraftCell = memo(function DraftCell({
  square,
  size,
  isStroked,
  tenant,
}: DraftCellProps): ReactNode {
  const place = useTrait(square, Square);
  if (!place) return null;
  const { index, region } = place;
  return (
    <Cell
      index={index}
      label={`${capitalised(cellName({ size, regions: [] }, index))}, ${regionName(region)}${tenant ? TENANT_WORDS[tenant] : ''}`}
      className="queener-cell"
      data-letter={region === UNPAINTED || isStroked ? undefined : regionLetter(region)}
      data-tenant={tenant}
      style={{ '--colour': isStroked ? 'var(--brush)' : colourOf(region) } as CSSProperties}
    >
      {tenant && <Crown />}
      {typeof tenant === 'number' && <span className="queener-badge" data-number={tenant} />}
    </Cell>
  );
});
