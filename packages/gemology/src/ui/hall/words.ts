// The sentences of the hall's pages.
import { plural } from '@lingui/core/macro';
import { isolated, listOf } from '@parlour/play/words';
import { quoted } from '../../rules/text/title.ts';
import type { Listing } from './listing.ts';
import type { Terms } from './playerRecord.ts';
import type { Letter, Parcel, Trouble } from './records.ts';

export const UNAVAILABLE = 'The hall is unavailable.';

const TROUBLES = {
  away: UNAVAILABLE,
  'no-name': 'The hall needs a name for you.',
  'bad-token': 'A token is 48 characters: digits, and letters from a to f.',
};

export function describeTrouble(trouble: Trouble = { code: 'away' }): string {
  if (trouble.code === 'said') return trouble.words;
  if (trouble.code !== 'taken') return TROUBLES[trouble.code];
  return `That table is already open, as ${quoted(trouble.title)} by ${isolated(trouble.designer)}.`;
}

export function nameLetter(letter: Letter): string {
  const design = letter.title ? quoted(letter.title) : 'a design';
  if (letter.type === 'publish') return `Opening ${design}`;
  return letter.type === 'judge' ? `Giving ${design} a rating of ${letter.rating}` : `Closing ${design}`;
}

export function describeParcel({ trouble, isRefused }: Parcel, isSending: boolean): string {
  if (isRefused) return `Refused. ${describeTrouble(trouble)}`;
  if (isSending) return 'Sending…';
  return trouble ? describeTrouble(trouble) : 'Not sent yet.';
}

export function describeStranger({ name, id }: NonNullable<Parcel['owner']>): string {
  if (id) return `This is ${isolated(name ?? '')}’s, and waits until their token is used here again.`;
  return `This was made before your token was pasted${name ? `, by ${isolated(name)}` : ''}.`;
}

/** `left` is what the player still has in the outbox. */
export function describeDelivery(left: Parcel[]): string {
  const parcel = left.find(({ isRefused }) => !isRefused) ?? left.at(-1);
  return parcel ? describeParcel(parcel, false) : 'Everything has reached the hall.';
}

export function describeJudgment(
  parcel: Parcel | undefined,
  given: number | undefined,
  isNameless: boolean,
): string {
  if (!parcel) return given ? `You gave it ${given} of 5. A new judgment replaces that one.` : '';
  if (parcel.isRefused) return `The hall refused your judgment. ${describeTrouble(parcel.trouble)}`;
  if (isNameless) return 'Your rating is kept, and can be sent once you have a name.';
  if (!parcel.trouble) return 'Your rating is kept, and is sent when you leave.';
  return `${describeTrouble(parcel.trouble)} Your judgment is kept for another try.`;
}

export const LISTING_TITLES: Record<Listing['state'], string> = {
  unsent: 'Not sent to the hall',
  waiting: 'Waiting to be sent',
  open: 'The test is open',
  closing: 'Closing',
  closed: 'The test is closed',
  refused: 'Refused by the hall',
};

export const OPEN_OTHERWISE = 'Already open on other terms';

/** `other` is given where the same gems are open under another title, allowance or position. */
export function describeListing(listing: Listing, other?: Terms): string {
  if (other)
    return `You opened these gems before, as ${quoted(other.title)} with ${plural(other.swaps, 'swap')}. Your changes are not in the hall, and the link leads to that design.`;
  switch (listing.state) {
    case 'open':
      return 'Your design is open in the hall. Whoever clears it may judge it.';
    case 'waiting':
      return listing.trouble
        ? `${describeTrouble(listing.trouble)} Your design is kept for another try.`
        : 'Sending your design…';
    case 'closing':
      return listing.trouble
        ? `${describeTrouble(listing.trouble)} The closing waits, and is sent when it can be.`
        : 'Closing your design…';
    case 'refused':
      return `The hall refused your design. ${describeTrouble(listing.trouble)}`;
    case 'closed':
      return 'Your design is closed, and nobody can judge it.';
    default:
      return 'Its link works, but nobody can judge it until it is published.';
  }
}

/** What came of closing a design, given what is left of that in the outbox. */
export function describeClosing(title: string, left?: Parcel): string {
  if (!left) return `${quoted(title)} is closed.`;
  if (left.isRefused) return `${quoted(title)} could not be closed. ${describeTrouble(left.trouble)}`;
  return `${quoted(title)} will close when the hall answers.`;
}

/** "−1 point", with a minus sign that screen readers say. */
export const pointsOf = (score: number): string =>
  `${score < 0 ? '−' : ''}${plural(Math.abs(score), 'point')}`;

export const tallyOf = ({ score, judgments }: { score: number; judgments: number }): string =>
  judgments === 0 ? 'No judges yet' : `${pointsOf(score)} from ${plural(judgments, 'judge')}`;

/** "2 days and 5 hours", "3 hours and 1 minute", "12 minutes". */
export function spanOf(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  const parts: [number, string][] =
    hours < 24
      ? [
          [hours, 'hour'],
          [minutes % 60, 'minute'],
        ]
      : [
          [Math.floor(hours / 24), 'day'],
          [hours % 24, 'hour'],
        ];
  return listOf(parts.flatMap(([count, unit]) => (count > 0 ? plural(count, unit) : [])));
}
