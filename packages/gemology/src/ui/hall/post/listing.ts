// How a table of the player's stands in the hall. It is always worked out, never stored.
import { t } from '@lingui/core/macro';
import { legible } from '@parlour/play';
import type { Trouble } from '@parlour/protocol';
import { discard, parcelOn } from '@parlour/protocol/outbox';
import { playerRecord } from '@parlour/protocol/records';
import { useStore } from '@parlour/ui';
import type { SolvedSetup } from '../../../rules/puzzle.ts';
import { canonicalBoard } from '../../../rules/seating.ts';
import { readStanding, useStanding, type Terms } from '../player/standing.ts';
import { post } from './catchUp.ts';
import { designSubject, letters, tableSubject, withdrawalSubject } from './letters.ts';

export type Listing =
  | { state: 'unsent' | 'closed' }
  /** Without `trouble`, it is on its way. */
  | { state: 'waiting' | 'closing'; trouble?: Trouble }
  | { state: 'refused'; trouble?: Trouble }
  /** `terms` are the hall's own, and unknown only until it has next been asked. */
  | { state: 'open'; id: string; terms?: Terms };

export function listingOf(board: string, standing = readStanding(), parcels = letters.read()): Listing {
  const layout = canonicalBoard(board);
  const id = standing.opened[layout];
  const opening = parcelOn(tableSubject(board), parcels);
  const closing =
    parcelOn(withdrawalSubject(board), parcels) ?? (id ? parcelOn(designSubject(id), parcels) : undefined);
  if (opening && !opening.isRefused) return { state: 'waiting', trouble: opening.trouble };
  if (closing && !closing.isRefused) return { state: 'closing', trouble: closing.trouble };
  if (id) return { state: 'open', id, terms: standing.terms?.[id] };
  if (opening) return { state: 'refused', trouble: opening.trouble };
  return { state: standing.closed?.includes(layout) ? 'closed' : 'unsent' };
}

export const useListing = (board: string): Listing => listingOf(board, useStanding(), useStore(letters));

/** Open, or on its way to being so. */
export const isInHall = ({ state }: Listing): boolean => state === 'open' || state === 'waiting';

export type Test = SolvedSetup & { title: string };

export const UNTITLED = t`Untitled`;

/** The hall tidies a title's spaces and marks, which makes it no other title. */
const essenceOf = (title: string): string =>
  (legible(title) || UNTITLED).normalize().replace(/[\s\p{C}]/gu, '');

/** The terms on which these gems are open, where they are not the test's own. */
export function otherTermsOf(listing: Listing, { title, board, swaps }: Test): Terms | undefined {
  const terms = listing.state === 'open' ? listing.terms : undefined;
  const isSame =
    terms?.board === board && terms.swaps === swaps && essenceOf(terms.title) === essenceOf(title);
  return isSame ? undefined : terms;
}

// None of these rejects: while the hall is away, the request waits in the outbox.

export const publishTable = ({ title, ...table }: Test): Promise<void> =>
  post({ type: 'publish', title: legible(title) || UNTITLED, ...table });

export const closeDesign = (designId: string, title?: string): Promise<void> =>
  post({ type: 'close', designId, title });

/** Takes the table back, whether it is open, waiting or on its way. */
export async function withdrawTable(board: string): Promise<void> {
  const opening = parcelOn(tableSubject(board), letters.read());
  if (opening) discard(opening);
  const listing = listingOf(board);
  if (listing.state === 'open') return closeDesign(listing.id, listing.terms?.title);
  // A try that seemed to fail may have arrived all the same, unless there was no token to make it with.
  const mayHaveArrived = listing.state !== 'closing' && !opening?.isRefused && playerRecord.read()?.token;
  if (opening?.letter.type === 'publish' && mayHaveArrived)
    return post({ ...opening.letter, type: 'withdraw' });
}
