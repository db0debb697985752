import { t } from '@lingui/core/macro';
import { needsName, playerRecord } from '@parlour/protocol/records';
import { announce, Dialog, useLinkTo } from '@parlour/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { CloseWarning } from '../hall/panels/CloseWarning.tsx';
import { PublishPanel } from '../hall/panels/PublishPanel.tsx';
import { GAME } from '../hall/place.ts';
import {
  isInHall,
  listingOf,
  otherTermsOf,
  publishTable,
  useListing,
  withdrawTable,
  type Listing,
  type Test,
} from '../hall/post/listing.ts';
import { describeListing } from '../hall/words.ts';
import { changeBench, isSolved, linkToTest, testOf, type Bench } from './bench.ts';
import { CopyField } from './CopyField.tsx';
import { returnToEditing } from './stages.ts';
import { describeLoss } from './words.ts';

interface OpenTestProps {
  test: Test;
  onReplace(): void;
  onClose(): void;
}

/** The link to a solved design, which needs no server, and its place in the hall, which does. */
function OpenTest({ test, onReplace, onClose }: OpenTestProps): ReactElement {
  const query = linkToTest(test, useListing(test.board));
  return (
    <Dialog small title={t`Your test`} onClose={onClose}>
      <div className="grid gap-4">
        <CopyField
          label={t`Link to your table`}
          action={t`Copy link`}
          rows={3}
          text={useLinkTo()(GAME, query)}
        >
          <Link href={`${GAME}?${new URLSearchParams(query)}`} className="button button-plain">
            {t`Play it`}
          </Link>
        </CopyField>
        <hr className="border-line" />
        <PublishPanel test={test} onReplace={onReplace} />
      </div>
    </Dialog>
  );
}

interface Opening {
  /** Undefined until the design is solved. */
  open?(): void;
  edit(): void;
  dialog: ReactNode;
}

/** Says what came of a request that had to wait, unless a dialog is there to say it. */
function useLateNews(listing: Listing, isShown: boolean): void {
  const isHeld = listing.state === 'waiting' || listing.state === 'closing';
  const isDelayed = isHeld && listing.trouble !== undefined;
  const wasDelayed = useRef(false);
  const tell = useEffectEvent(() => {
    if (!isShown && listing.state !== 'unsent') announce(describeListing(listing));
  });
  useEffect(() => {
    if (wasDelayed.current && !isHeld) tell();
    wasDelayed.current = isDelayed || (wasDelayed.current && isHeld);
  }, [isHeld, isDelayed]);
}

/** Opening the test, and taking it back, with the dialogs that go with them. */
export function useOpening(bench: Bench, listing: Listing): Opening {
  const [shown, show] = useState<'link' | 'edit' | 'replace'>();
  const close = (): void => show(undefined);
  useLateNews(listing, shown === 'link');

  function open(): void {
    changeBench({ stage: 'open' });
    show('link');
    if (listing.state !== 'open' && !needsName(playerRecord.read())) void publishTable(testOf(bench));
  }

  async function withdraw(): Promise<void> {
    close();
    returnToEditing();
    await withdrawTable(bench.board);
    const left = listingOf(bench.board);
    // A closing that waits has a note of its own on the page.
    announce(describeListing(left), { spokenOnly: left.state === 'closing' });
  }

  function replace(): void {
    show('link');
    void withdrawTable(bench.board);
    void publishTable(testOf(bench));
  }

  const warning = (action: string, onConfirm: () => void): ReactNode => (
    <CloseWarning action={action} onConfirm={onConfirm} onClose={close}>
      {describeLoss(listing.state === 'open' ? listing.terms?.judgments : 0)}
    </CloseWarning>
  );
  const dialogs = {
    link: isSolved(bench) && (
      <OpenTest test={testOf(bench)} onReplace={() => show('replace')} onClose={close} />
    ),
    edit: warning(t`Close it and edit`, () => void withdraw()),
    replace: warning(t`Close it and open this`, replace),
  };

  return {
    open: isSolved(bench) ? open : undefined,
    // A copy, unsolved or on other terms, can be edited freely, and leaves the open design alone.
    edit:
      isInHall(listing) && isSolved(bench) && !otherTermsOf(listing, testOf(bench))
        ? () => show('edit')
        : returnToEditing,
    dialog: shown && dialogs[shown],
  };
}
