import { plural } from '@lingui/core/macro';
import { Banner, CommandButton } from '@parlour/ui';
import type { ReactElement } from 'react';
import { isInHall, otherTermsOf, type Listing } from '../hall/listing.ts';
import { describeListing, LISTING_TITLES, OPEN_OTHERWISE } from '../hall/words.ts';
import { Adviser } from './Adviser.tsx';
import { stepOf, testOf, type Bench } from './bench.ts';
import { AllowanceField, TitleField } from './fields.tsx';

export function SolvedBanner({ bench, listing }: { bench: Bench; listing: Listing }): ReactElement {
  const { board, solution } = bench;
  const other = otherTermsOf(listing, testOf(bench));
  const isFixed = isInHall(listing) && !other;
  const isOffered = stepOf(bench, listing) !== 'solved';
  const hasNews = isOffered && (other !== undefined || listing.state !== 'open');
  const standing = other ? OPEN_OTHERWISE : LISTING_TITLES[listing.state];
  return (
    <Banner
      title={isOffered ? standing : `Solved in ${plural(solution.length, 'swap')}`}
      lost={listing.state === 'refused' && isOffered}
      actions={
        <CommandButton command="open" look="primary">
          {bench.stage === 'open' && isInHall(listing) ? 'Show the link' : 'Open the test'}
        </CommandButton>
      }
    >
      {hasNews && <p className="wrap-anywhere">{describeListing(listing, other)}</p>}
      {/* Hidden, not dropped, or it would think and speak all over again. */}
      <div hidden={hasNews}>
        <Adviser key={`${board} ${solution.length}`} board={board} length={solution.length} />
      </div>
      <div className="my-1 flex gap-2">
        <TitleField bench={bench} readOnly={isFixed} />
        <AllowanceField bench={bench} readOnly={isFixed} />
      </div>
    </Banner>
  );
}
