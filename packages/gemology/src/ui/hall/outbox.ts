import { createStore } from '@parlour/play';
import { canonicalBoard } from '../../rules/seating.ts';
import { asHallError } from './api.ts';
import { deliver } from './deliver.ts';
import { inTurn, refreshPlayer } from './player.ts';
import { playerRecord } from './playerRecord.ts';
import { isOwnedBy, outbox, type Letter, type Parcel } from './records.ts';

export const tableSubject = (board: string): string => `table:${canonicalBoard(board)}`;

/** Apart from the table's own subject, so that opening it again waits behind the closing. */
export const withdrawalSubject = (board: string): string => `withdrawal:${canonicalBoard(board)}`;

export const designSubject = (id: string): string => `design:${id}`;

function subjectOf(letter: Letter): string {
  if (letter.type === 'publish') return tableSubject(letter.board);
  return letter.type === 'withdraw' ? withdrawalSubject(letter.board) : designSubject(letter.designId);
}

/** How many deliveries this page has under way. */
export const deliveries = createStore(0);

/** Goes up whenever what the pages show of the hall should be fetched again. */
export const edition = createStore(0);

const isMine = (parcel: Parcel): boolean => isOwnedBy(playerRecord.read(), parcel);

export const isWaiting = (parcel: Parcel): boolean => isMine(parcel) && !parcel.isRefused;

export const parcelOn = (subject: string, parcels = outbox.read()): Parcel | undefined =>
  parcels.find((parcel) => parcel.subject === subject && isMine(parcel));

/** Leaves the outbox alone if a newer parcel took this one's place while it was on its way. */
function replace(sent: Parcel, ...replacement: Parcel[]): void {
  const textOf = ({ letter, owner }: Parcel): string => JSON.stringify([letter, owner]);
  outbox.update((parcels) =>
    parcels.flatMap((held) => (textOf(held) === textOf(sent) ? replacement : [held])),
  );
}

export const discard = (parcel: Parcel): void => replace(parcel);

/** Takes over work that was made here under a name that never reached the hall. */
export function adopt(parcel: Parcel): Promise<void> {
  discard(parcel);
  return post(parcel.letter);
}

async function sendInOrder(): Promise<void> {
  for (let parcel; (parcel = outbox.read().find(isWaiting));) {
    try {
      await deliver(parcel.letter);
      replace(parcel);
    } catch (error) {
      const { trouble, isFinal } = asHallError(error);
      // Nothing overtakes a parcel that must wait: a table is closed before it is opened again.
      if (!isFinal)
        return outbox.update((all) => all.map((held) => (isWaiting(held) ? { ...held, trouble } : held)));
      replace(parcel, { ...parcel, trouble, isRefused: true });
    }
  }
}

/**
 * The one way to send. It delivers all that is waiting, asks the hall about the player, and has the pages
 * fetch again what they show, unless they `haveJustAsked` and nothing was sent. What fails stays in the
 * outbox, with its cause.
 */
export async function catchUp(haveJustAsked = false): Promise<void> {
  const waiting = outbox.read().filter(isWaiting).length;
  deliveries.write(deliveries.read() + 1);
  await inTurn(async () => {
    await sendInOrder();
    await refreshPlayer().catch(() => {});
  }).finally(() => deliveries.write(deliveries.read() - 1));
  if (!haveJustAsked || outbox.read().filter(isWaiting).length < waiting) edition.write(edition.read() + 1);
}

/** Stores a letter to go with the next delivery, so that closing the tab loses nothing. */
export function queue(letter: Letter): void {
  const subject = subjectOf(letter);
  outbox.update((parcels) => [
    ...parcels.filter((held) => held !== parcelOn(subject, parcels)),
    { subject, letter },
  ]);
}

export function post(letter: Letter): Promise<void> {
  queue(letter);
  return catchUp();
}
