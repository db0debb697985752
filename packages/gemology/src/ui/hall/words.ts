// The sentences of the hall's pages.
import { plural, t } from '@lingui/core/macro';
import { isolated, leftToRight, listOf } from '@parlour/play/words';
import type { Trouble } from '@parlour/protocol';
import type { Parcel } from '@parlour/protocol/records';
import { explainRefusal } from '@parlour/protocol/words';
import type { Fault } from '../../rules/faults.ts';
import { explain } from '../../words/faults.ts';
import { inSwaps } from '../../words/gems.ts';
import { quotedTitle } from '../../words/levels.ts';
import type { Terms } from './player/standing.ts';
import type { Letter } from './post/letters.ts';
import type { Listing } from './post/listing.ts';

export const UNAVAILABLE = t`The hall is unavailable.`;

export function describeTrouble(trouble: Trouble = { code: 'away' }): string {
  if (trouble.code === 'away') return UNAVAILABLE;
  return trouble.game ? explain(trouble as Fault) : explainRefusal(trouble);
}

export function nameLetter(letter: Letter): string {
  const design = letter.title ? quotedTitle(letter.title) : t`a design`;
  if (letter.type === 'publish') return t`Opening ${design}`;
  return letter.type === 'judge' ? t`Giving ${design} a rating of ${letter.rating}` : t`Closing ${design}`;
}

export function describeParcel({ trouble, isRefused }: Parcel, isSending: boolean): string {
  if (isRefused) return t`Refused. ${describeTrouble(trouble)}`;
  if (isSending) return t`Sending…`;
  return trouble ? describeTrouble(trouble) : t`Not sent yet.`;
}

export function describeStranger({ name, id }: NonNullable<Parcel['owner']>): string {
  if (id) return t`This is ${isolated(name ?? '')}’s, and waits until their token is used here again.`;
  return name
    ? t`This was made before your token was pasted, by ${isolated(name)}.`
    : t`This was made before your token was pasted.`;
}

/** `left` is what the player still has in the outbox. */
export function describeDelivery(left: Parcel[]): string {
  const parcel = left.find(({ isRefused }) => !isRefused) ?? left.at(-1);
  return parcel ? describeParcel(parcel, false) : t`Everything has reached the hall.`;
}

export function describeJudgment(
  parcel: Parcel | undefined,
  given: number | undefined,
  isNameless: boolean,
): string {
  if (!parcel) return given ? t`You gave it ${given} of 5. A new judgment replaces that one.` : '';
  if (parcel.isRefused) return t`The hall refused your judgment. ${describeTrouble(parcel.trouble)}`;
  if (isNameless) return t`Your rating is kept, and can be sent once you have a name.`;
  if (!parcel.trouble) return t`Your rating is kept, and is sent when you leave.`;
  return t`${describeTrouble(parcel.trouble)} Your judgment is kept for another try.`;
}

export const LISTING_TITLES: Record<Listing['state'], string> = {
  unsent: t`Not sent to the hall`,
  waiting: t`Waiting to be sent`,
  open: t`The test is open`,
  closing: t`Closing`,
  closed: t`The test is closed`,
  refused: t`Refused by the hall`,
};

export const OPEN_OTHERWISE = t`Already open on other terms`;

/** `other` is given where the same gems are open under another title, allowance or position. */
export function describeListing(listing: Listing, other?: Terms): string {
  if (other)
    return t`You opened these gems before, as ${quotedTitle(other.title)} with ${inSwaps(other.swaps)}. Your changes are not in the hall, and the link leads to that design.`;
  switch (listing.state) {
    case 'open':
      return t`Your design is open in the hall. Whoever clears it may judge it.`;
    case 'waiting':
      return listing.trouble
        ? t`${describeTrouble(listing.trouble)} Your design is kept for another try.`
        : t`Sending your design…`;
    case 'closing':
      return listing.trouble
        ? t`${describeTrouble(listing.trouble)} The closing waits, and is sent when it can be.`
        : t`Closing your design…`;
    case 'refused':
      return t`The hall refused your design. ${describeTrouble(listing.trouble)}`;
    case 'closed':
      return t`Your design is closed, and nobody can judge it.`;
    default:
      return t`Its link works, but nobody can judge it until it is published.`;
  }
}

/** What came of closing a design, given what is left of that in the outbox. */
export function describeClosing(title: string, left?: Parcel): string {
  if (!left) return t`${quotedTitle(title)} is closed.`;
  if (left.isRefused) return t`${quotedTitle(title)} could not be closed. ${describeTrouble(left.trouble)}`;
  return t`${quotedTitle(title)} will close when the hall answers.`;
}

/** As in a room, a name that another player had first is followed by a number: "Ada (2)". */
export const toldApart = (name: string, namesake = 1): string =>
  namesake > 1 ? `${isolated(name)} (${namesake})` : name;

/** "−1 point", with a minus sign that screen readers say. */
export function pointsOf(score: number): string {
  const count = Math.abs(score);
  const figure = leftToRight(`${score < 0 ? '−' : ''}${count}`);
  return plural(count, { one: `${figure} point`, other: `${figure} points` });
}

export const tallyOf = ({ score, judgments }: { score: number; judgments: number }): string =>
  judgments === 0
    ? t`No judges yet`
    : t`${pointsOf(score)} from ${plural(judgments, { one: '# judge', other: '# judges' })}`;

/** "2 days and 5 hours", "3 hours and 1 minute", "12 minutes". */
export function spanOf(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  const counts = hours < 24 ? [0, hours, minutes % 60] : [Math.floor(hours / 24), hours % 24, 0];
  const parts = [
    plural(counts[0], { one: '# day', other: '# days' }),
    plural(counts[1], { one: '# hour', other: '# hours' }),
    plural(counts[2], { one: '# minute', other: '# minutes' }),
  ];
  return listOf(parts.filter((_, at) => counts[at] > 0));
}
