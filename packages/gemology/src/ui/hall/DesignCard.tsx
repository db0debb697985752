import { plural } from '@lingui/core/macro';
import { Icon, useStore } from '@parlour/ui';
import type { ReactElement, ReactNode, Ref } from 'react';
import { Link } from 'wouter';
import { gemsOf, parseBoard } from '../../rules/board.ts';
import { TablePicture } from '../TablePicture.tsx';
import { addressOfDesign } from './addresses.ts';
import type { Design } from './api.ts';
import { Badge } from './Badge.tsx';
import { playerRecord } from './playerRecord.ts';
import { tallyOf } from './words.ts';

export const CARD_GRID =
  'grid grid-cols-[repeat(auto-fill,minmax(min(15rem,max(8.5rem,40%)),1fr))] gap-3 sm:gap-4';

interface DesignCardProps {
  design: Design;
  linkRef?: Ref<HTMLAnchorElement>;
  onVisit(): void;
  /** A control at the card's foot. */
  children?: ReactNode;
}

export function DesignCard({ design, linkRef, onVisit, children }: DesignCardProps): ReactElement {
  const player = useStore(playerRecord);
  const rating = player?.ratings[design.id];
  return (
    <li className="card hall-card">
      <div className="aspect-3/2">
        <TablePicture board={design.board} />
      </div>
      <div className="flex flex-1 flex-col gap-0.5 p-3 text-sm wrap-anywhere">
        <h2 className="font-display text-lg/snug">
          <Link ref={linkRef} href={addressOfDesign(design.id, design)} onClick={onVisit}>
            <bdi>{design.title}</bdi>
          </Link>
        </h2>
        <p>
          by <bdi className="font-semibold">{design.designer}</bdi>
          {design.designerId === player?.id && ' (you)'}{' '}
          {design.designerPassed && <Badge label="passed the Test" />}
        </p>
        <p className="text-muted">
          {plural(gemsOf(parseBoard(design.board)).length, 'gem')}, {plural(design.swaps, 'swap')}
        </p>
        <p className={`mt-auto pt-2 ${design.judgments > 0 ? 'font-semibold text-brass' : 'text-muted'}`}>
          {tallyOf(design)}
        </p>
        {rating && (
          <p className="hall-stamp">
            <Icon name="check" /> You gave it {rating}
          </p>
        )}
        {children}
      </div>
    </li>
  );
}
