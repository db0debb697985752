import { t } from '@lingui/core/macro';
import { announce, Banner, CommandButton, useWorker } from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';
import type { Advice } from '../../rules/solver/hint.ts';
import { explain } from '../../words/faults.ts';
import { inSwaps } from '../../words/gems.ts';
import { isInHall, otherTermsOf, type Listing } from '../hall/post/listing.ts';
import { describeListing, LISTING_TITLES, OPEN_OTHERWISE } from '../hall/words.ts';
import type { Solver } from '../solver.worker.ts';
import { spawnSolver } from '../view.ts';
import { changeBench, stepOf, testOf, type Bench } from './bench.ts';
import { AllowanceField, TitleField } from './fields.tsx';
import { describeAdvice } from './words.ts';

/** Says whether the board can be cleared in fewer than `length` swaps. Give it a new key for another question. */
function Adviser({ board, length }: { board: string; length: number }): ReactElement {
  const { run, progress } = useWorker<Solver>(spawnSolver, explain);
  const [advice, setAdvice] = useState<Advice>();

  useEffect(() => {
    let isWanted = true;
    // Deferred, so that no worker is started for a view that goes at once.
    queueMicrotask(() => {
      if (!isWanted) return;
      void run<Advice>(
        t`The adviser is looking`,
        (solver) => solver.advise(board, length),
        (found) => {
          setAdvice(found);
          if (found.type === 'shorter') announce(describeAdvice(found), { spokenOnly: true });
        },
      );
    });
    return () => void (isWanted = false);
  }, [run, board, length]);

  return (
    <div className={`min-h-5 lg:min-h-10 ${advice?.type === 'shorter' ? 'font-semibold' : 'text-muted'}`}>
      {advice ? describeAdvice(advice) : progress}
    </div>
  );
}

export function SolvedBanner({ bench, listing }: { bench: Bench; listing: Listing }): ReactElement {
  const { board, solution } = bench;
  const other = otherTermsOf(listing, testOf(bench));
  const isFixed = isInHall(listing) && !other;
  const isOffered = stepOf(bench, listing) !== 'solved';
  const hasNews = isOffered && (other !== undefined || listing.state !== 'open');
  const standing = other ? OPEN_OTHERWISE : LISTING_TITLES[listing.state];
  return (
    <Banner
      title={isOffered ? standing : t`Solved in ${inSwaps(solution.length)}`}
      lost={listing.state === 'refused' && isOffered}
      actions={
        <CommandButton command="open" look="primary">
          {bench.stage === 'open' && isInHall(listing) ? t`Show the link` : t`Open the test`}
        </CommandButton>
      }
    >
      {hasNews && <p className="wrap-anywhere">{describeListing(listing, other)}</p>}
      {/* Hidden, not dropped, or it would think and speak all over again. */}
      <div hidden={hasNews}>
        <Adviser key={`${board} ${solution.length}`} board={board} length={solution.length} />
      </div>
      <div className="my-1 flex gap-2">
        <TitleField title={bench.title} readOnly={isFixed} onChange={(title) => changeBench({ title })} />
        <AllowanceField bench={bench} readOnly={isFixed} />
      </div>
    </Banner>
  );
}
