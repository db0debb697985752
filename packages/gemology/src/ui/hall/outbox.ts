import { canonicalBoard } from '../../rules/index.ts';
import { asHallError } from './api.ts';
import { deliver } from './deliver.ts';
import { outbox, type Letter, type Parcel } from './records.ts';

export const tableSubject = (board: string): string => `table:${canonicalBoard(board)}`;

export const designSubject = (id: string): string => `design:${id}`;

let lastTurn: Promise<unknown> = Promise.resolve();

/** One exchange with the hall at a time, so that answers cannot cross: among tabs too, where there are locks. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(() => navigator.locks?.request('parlour:hall', work) ?? work());
  lastTurn = turn.catch(() => {});
  return turn;
}

/** Leaves the outbox alone if a newer parcel took this one's place while it was on its way. */
function replace(sent: Parcel, ...replacement: Parcel[]): void {
  const isSent = ({ letter }: Parcel): boolean => JSON.stringify(letter) === JSON.stringify(sent.letter);
  outbox.update((parcels) => parcels.flatMap((parcel) => (isSent(parcel) ? replacement : [parcel])));
}

async function sendInOrder(): Promise<void> {
  for (;;) {
    const parcel = outbox.read().find(({ isRefused }) => !isRefused);
    if (!parcel) return;
    try {
      await deliver(parcel.letter);
      replace(parcel);
    } catch (error) {
      const { message: problem, isFinal } = asHallError(error);
      // Nothing overtakes a parcel that must wait: a table is closed before it is opened again.
      if (!isFinal)
        return outbox.update((all) => all.map((held) => (held.isRefused ? held : { ...held, problem })));
      replace(parcel, { ...parcel, problem, isRefused: true });
    }
  }
}

/** Sends all that is waiting. What fails stays in the outbox, with its cause. */
export const sendWaiting = (): Promise<void> => inTurn(sendInOrder);

/** The same, showing meanwhile that it is being tried. */
export function tryAgain(): Promise<void> {
  outbox.update((all) => all.map((held) => (held.isRefused ? held : { ...held, problem: undefined })));
  return sendWaiting();
}

export function discard(subject: string): void {
  outbox.update((parcels) => parcels.filter((parcel) => parcel.subject !== subject));
}

/** Stores the letter before sending it, so that closing the tab loses nothing. */
export function post(letter: Letter): Promise<void> {
  const subject = letter.type === 'publish' ? tableSubject(letter.board) : designSubject(letter.designId);
  outbox.update((parcels) => [
    ...parcels.filter((parcel) => parcel.subject !== subject),
    { subject, letter },
  ]);
  return sendWaiting();
}
