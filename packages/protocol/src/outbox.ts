import type { Store } from '@parlour/play';
import * as v from 'valibot';
import { needsName, outbox, playerRecord, type Parcel, type Player } from './records.ts';
import { asCallError } from './refusals.ts';

const lastTurns: Record<string, Promise<unknown> | undefined> = {};

const LOCK_PATIENCE_MS = 5000;

/** A tab that the browser has put to sleep keeps its lock, so the wait for one has an end. */
async function underLock<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  if (!navigator.locks) return work();
  const signal = AbortSignal.timeout(LOCK_PATIENCE_MS);
  let turn: Promise<Result> | undefined;
  await navigator.locks.request(name, { signal }, () => (turn = work())).catch(() => {});
  return turn ?? work();
}

/** One exchange of a kind at a time, so that answers cannot cross: among tabs too, where there are locks. */
export function inTurn<Result>(work: () => Promise<Result>, kind = 'hall'): Promise<Result> {
  const turn = Promise.resolve(lastTurns[kind]).then(() => underLock(`parlour:${kind}`, work));
  lastTurns[kind] = turn.catch(() => {});
  return turn;
}

export const isOwnedBy = (player: Player | null, { owner }: Parcel): boolean =>
  !owner || (owner.id !== undefined && owner.id === player?.id);

export const isWaiting = (parcel: Parcel): boolean =>
  isOwnedBy(playerRecord.read(), parcel) && !parcel.isRefused;

/** The present player's parcel on a subject. */
export const parcelOn = <Letter>(subject: string, parcels: Parcel<Letter>[]): Parcel<Letter> | undefined =>
  parcels.find((parcel) => parcel.subject === subject && isOwnedBy(playerRecord.read(), parcel));

/** Leaves the outbox alone if a newer parcel took this one's place while it was on its way. */
function replace(sent: Parcel, ...replacement: Parcel[]): void {
  const textOf = ({ kind, letter, owner }: Parcel): string => JSON.stringify([kind, letter, owner]);
  outbox.update((parcels) =>
    parcels.flatMap((held) => (textOf(held) === textOf(sent) ? replacement : [held])),
  );
}

export const discard = (parcel: Parcel): void => replace(parcel);

interface Courier<Letter> {
  kind: string;
  /** A stored letter that fails it is left where it is, neither shown nor sent. */
  schema: v.GenericSchema<unknown, Letter>;
  subjectOf(letter: Letter): string;
  /** An earlier try may have arrived although its answer did not, so it must be safe to repeat. */
  deliver(letter: Letter): Promise<unknown>;
  /** Without it, what must wait goes with the next `send`. */
  retryMs?: number;
}

/** The outbox's parcels of one kind, oldest first. */
export interface Post<Letter> extends Pick<Store<Parcel<Letter>[]>, 'read' | 'subscribe'> {
  /** Stores a letter to go with the next `send`, so that closing the tab loses nothing. */
  queue(letter: Letter, owner?: Parcel['owner']): void;
  /** Delivers all that is waiting. What fails stays, with its cause. */
  send(): Promise<void>;
}

export function definePost<Letter>({
  kind,
  schema,
  subjectOf,
  deliver,
  retryMs,
}: Courier<Letter>): Post<Letter> {
  // The same outbox gives the very same list, so views can compare by identity.
  let last: { all?: Parcel[]; own: Parcel<Letter>[] } = { own: [] };
  let retry: ReturnType<typeof setTimeout>;

  function read(): Parcel<Letter>[] {
    const all = outbox.read();
    const isOwn = (parcel: Parcel): parcel is Parcel<Letter> =>
      parcel.kind === kind && v.is(schema, parcel.letter);
    if (last.all !== all) last = { all, own: all.filter(isOwn) };
    return last.own;
  }

  async function sendInOrder(): Promise<void> {
    clearTimeout(retry);
    for (let parcel; (parcel = read().find(isWaiting));) {
      try {
        await deliver(parcel.letter);
        replace(parcel);
      } catch (error) {
        const { trouble, isFinal } = asCallError(error);
        if (isFinal) replace(parcel, { ...parcel, trouble, isRefused: true });
        else {
          // Nothing overtakes a parcel that must wait: a table is closed before it is opened again.
          outbox.update((all) =>
            all.map((held) => (held.kind === kind && isWaiting(held) ? { ...held, trouble } : held)),
          );
          if (retryMs && !needsName(playerRecord.read())) retry = setTimeout(send, retryMs);
          return;
        }
      }
    }
  }

  const send = (): Promise<void> => inTurn(sendInOrder, kind);

  function queue(letter: Letter, owner?: Parcel['owner']): void {
    const subject = subjectOf(letter);
    const earlier = parcelOn(subject, read());
    outbox.update((all) => [...all.filter((held) => held !== earlier), { kind, subject, letter, owner }]);
  }

  return { read, subscribe: outbox.subscribe, queue, send };
}
