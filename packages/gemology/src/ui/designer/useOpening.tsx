import { announce } from '@parlour/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import {
  isInHall,
  listingOf,
  otherTermsOf,
  publishTable,
  withdrawTable,
  type Listing,
} from '../hall/listing.ts';
import { needsName } from '../hall/player.ts';
import { playerRecord } from '../hall/playerRecord.ts';
import { describeListing } from '../hall/words.ts';
import { changeBench, isSolved, testOf, type Bench } from './bench.ts';
import { EditWarning } from './EditWarning.tsx';
import { OpenTest } from './OpenTest.tsx';
import { returnToEditing } from './stages.ts';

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

  const dialogs = {
    link: isSolved(bench) && (
      <OpenTest test={testOf(bench)} onReplace={() => show('replace')} onClose={close} />
    ),
    edit: (
      <EditWarning
        listing={listing}
        action="Close it and edit"
        onConfirm={() => void withdraw()}
        onClose={close}
      />
    ),
    replace: (
      <EditWarning listing={listing} action="Close it and open this" onConfirm={replace} onClose={close} />
    ),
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
