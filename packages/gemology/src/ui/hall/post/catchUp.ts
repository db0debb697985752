import { createStore } from '@parlour/play';
import { fetchProfile, hallApi } from '@parlour/protocol/client';
import { discard, inTurn, isWaiting } from '@parlour/protocol/outbox';
import type { Parcel } from '@parlour/protocol/records';
import type { Profile } from '@parlour/protocol/schemas/hall';
import { useEffect } from 'react';
import { noteProfile } from '../player/standing.ts';
import { letters, type Letter } from './letters.ts';

/** How many deliveries this page has under way. */
export const deliveries = createStore(0);

/** Goes up whenever what the pages show of the hall should be fetched again. */
export const edition = createStore(0);

export const countWaiting = (): number => letters.read().filter(isWaiting).length;

export const refreshStanding = (): Promise<Profile> => inTurn(() => fetchProfile().then(noteProfile));

/**
 * The one way to send. It delivers all that is waiting, asks the hall about the player, and has the pages
 * fetch again what they show, unless they `haveJustAsked` and nothing was sent. What fails stays in the
 * outbox, with its cause.
 */
export async function catchUp(haveJustAsked = false): Promise<void> {
  const waiting = countWaiting();
  deliveries.write(deliveries.read() + 1);
  const sending = letters.send().finally(() => deliveries.write(deliveries.read() - 1));
  await Promise.allSettled([sending, refreshStanding()]);
  if (!haveJustAsked || countWaiting() < waiting) edition.write(edition.read() + 1);
}

export function post(letter: Letter): Promise<void> {
  letters.queue(letter);
  return catchUp();
}

/** Takes over work that was made here under a name that never reached the hall. */
export function adopt(parcel: Parcel<Letter>): Promise<void> {
  discard(parcel);
  return post(parcel.letter);
}

const KNOCK_MS = 30_000;

/**
 * No event tells of a server's return, or of a tab that closed before it had sent its letter. A read finds out
 * without making the page say "Sending…".
 */
function knock(): void {
  if (countWaiting() > 0 && deliveries.read() === 0)
    hallApi.designs('new').then(
      () => catchUp(),
      () => {},
    );
}

/** Catches up when a page that deals with the hall appears, and whenever the player, the network or the hall comes back. */
export function useCatchUp(): void {
  useEffect(() => {
    const listener = (): void => void catchUp();
    const onReturn = (): void => void (document.hidden || deliveries.read() > 0 || catchUp(true));
    void catchUp(true);
    addEventListener('focus', onReturn);
    document.addEventListener('visibilitychange', onReturn);
    addEventListener('online', listener);
    const knocking = setInterval(knock, KNOCK_MS);
    return () => {
      removeEventListener('online', listener);
      removeEventListener('focus', onReturn);
      document.removeEventListener('visibilitychange', onReturn);
      clearInterval(knocking);
    };
  }, []);
}
