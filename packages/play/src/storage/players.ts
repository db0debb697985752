// The people who play on this device, each with a shelf of their own. Their names are in localStorage, one to a
// key, since they are needed before any shelf is open. apps/web's early.ts reads some of these keys too.
import { deleteDB } from 'idb';
import { giveNotice } from './notices.ts';
import { openShelf } from './open.ts';
import { closeShelf } from './shelf.ts';

export interface LocalPlayer {
  shelf: string;
  /** Empty for a first player who has never given one. */
  name: string;
}

const NAME = ' name';

/** The first player's shelf, which begins every other's name. It holds the site's path, so two Parlours share nothing. */
let first = '';
let here = '';

/** In sessionStorage, this tab's player; in localStorage, a new tab's. */
const playingKey = (): string => `${first} playing`;

function orNothing<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    // With storage blocked there is one player.
    return undefined;
  }
}

/** In the order that they were added. Empty until there has been a second. */
export const listPlayers = (): LocalPlayer[] =>
  (orNothing(() => Object.entries<string>(localStorage)) ?? [])
    .filter(([key]) => key.startsWith(`${first} `) && key.endsWith(NAME) && !key.includes('|'))
    .map(([key, name]) => ({ shelf: key.slice(0, -NAME.length), name }))
    .sort((a, b) => (a.shelf < b.shelf ? -1 : 1));

/** Whose tab this is, for as long as the page lives. */
export const playerHere = (): LocalPlayer =>
  listPlayers().find(({ shelf }) => shelf === here) ?? { shelf: here, name: '' };

/** Opens the shelf of this tab's player, or else of the last to be chosen. `onGone` runs if another tab removes them. */
export function openPlayer(sitePath: string, onGone: () => void): Promise<void> {
  first = `parlour ${sitePath}`;
  const shelves = listPlayers().map(({ shelf }) => shelf);
  const [own, last] =
    orNothing(() => [sessionStorage, localStorage].map((s) => s.getItem(playingKey()))) ?? [];
  here =
    shelves.find((shelf) => shelf === own) ?? shelves.find((shelf) => shelf === last) ?? shelves[0] ?? first;
  if (own && own !== here) giveNotice({ code: 'removed' });
  orNothing(() => sessionStorage.setItem(playingKey(), here));
  return openShelf(here, {
    isFirstPlayer: here === first,
    onGone() {
      closeShelf();
      onGone();
    },
  });
}

/** It takes effect when the page is next loaded. */
export function choosePlayer({ shelf }: LocalPlayer): void {
  // What the tab had noted was the last player's.
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith('parlour:')) sessionStorage.removeItem(key);
  sessionStorage.setItem(playingKey(), shelf);
  // A full localStorage must not keep this tab from switching.
  orNothing(() => localStorage.setItem(playingKey(), shelf));
}

/** What a page needs to know of the player here before IndexedDB can open. */
const NOTES = ['theme', 'text size', 'language', 'returning'] as const;

/** An empty value takes the note away. If it cannot be kept, the next page only starts plainer. */
export function noteForNextPage(note: (typeof NOTES)[number], value: string): void {
  const key = `${here} ${note}`;
  orNothing(() => (value ? localStorage.setItem(key, value) : localStorage.removeItem(key)));
}

export const renamePlayer = (name: string): void => localStorage.setItem(here + NAME, name);

/** `ownName` is for the player here, if they have been alone until now. */
export function addPlayer(name: string, ownName: string): LocalPlayer {
  if (listPlayers().length === 0) renamePlayer(ownName);
  const taken = listPlayers().map(({ shelf }) => Number(shelf.slice(first.length)));
  // A time, so that a removed player's shelf is never another's.
  const shelf = `${first} ${Math.max(Date.now(), ...taken.map((id) => id + 1))}`;
  localStorage.setItem(shelf + NAME, name);
  return { shelf, name };
}

/** Deletes all that this device holds of the player here, and chooses another. */
export async function removePlayer(): Promise<void> {
  const heir = listPlayers().find(({ shelf }) => shelf !== here);
  if (!heir) return;
  choosePlayer(heir);
  closeShelf();
  localStorage.removeItem(here + NAME);
  // Their other tabs let go of it first, and so write no more to the journal.
  await deleteDB(here);
  for (const key of Object.keys(localStorage))
    if (key.startsWith(`${here}|`) || NOTES.some((note) => key === `${here} ${note}`))
      localStorage.removeItem(key);
}
