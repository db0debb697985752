import { homesOf } from './keys.ts';
import { loadShelf, takeIn } from './shelf.ts';
import { stranger } from './versions.ts';

/** Earlier releases kept each record in localStorage under this. */
const OLD_PREFIX = 'parlour:';

function oldRecords(): [name: string, text: string][] {
  try {
    return Object.entries<string>(localStorage).filter(([name]) => name.startsWith(OLD_PREFIX));
  } catch {
    return [];
  }
}

/** An old copy goes only once the new one is on the disk. Until then it is taken in at every opening, to no effect. */
async function moveInOldRecords(): Promise<void> {
  const old = oldRecords();
  const entries = old
    .flatMap(([name, text]) => homesOf(name.slice(OLD_PREFIX.length), text))
    .map(([key, text]) => ({ key, versions: [stranger(text)] }));
  if (old.length === 0 || !(await takeIn(entries, 'elsewhere'))) return;
  // A tab of the earlier release may have written to one meanwhile.
  for (const [name, text] of old) if (localStorage.getItem(name) === text) localStorage.removeItem(name);
}

const upgrades: (() => void)[] = [];
let isOpen = false;

/** Runs `upgrade` on the player's records as soon as they can be read. */
export function onceOpen(upgrade: () => void): void {
  upgrades.push(upgrade);
  if (isOpen) upgrade();
}

interface Opening {
  /** This is the player who was here before there could be several, and so is heir to the old records. */
  isFirstPlayer?: boolean;
  /** Another tab has removed this player. */
  onGone?(): void;
}

/** Opens one player's records. No record is read before it has resolved. */
export async function openShelf(
  name: string,
  { isFirstPlayer = true, onGone = () => {} }: Opening = {},
): Promise<void> {
  isOpen = false;
  await loadShelf(name, onGone);
  if (isFirstPlayer) await moveInOldRecords();
  isOpen = true;
  for (const upgrade of upgrades) upgrade();
}
