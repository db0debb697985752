// What the kit says of any game.
import { t } from '@lingui/core/macro';
import type { Result } from '@parlour/play';
import { need, type Limit, type Travel } from '@parlour/play/ecs';
import { Opened, Verdict } from '@parlour/play/session';
import { dayOf } from '@parlour/play/storage';
import { formatDay, FULL_STOP } from '@parlour/play/words';
import type { World } from 'koota';
import { announce, announceRefusal } from '../feedback/announce.ts';
import type { View } from './view.ts';

export type Way = 'undo' | 'redo';

const LIMITS: Record<Limit, Record<Way, string>> = {
  nothing: { undo: t`Nothing to undo.`, redo: t`Nothing to redo.` },
  held: { undo: t`This is the start of the game.`, redo: t`This is the end of the game.` },
  clock: {
    undo: t`Nothing to undo since the clock last ran.`,
    redo: t`Nothing to redo since the clock last ran.`,
  },
};

/** Says what an undo or redo did. `describe` gets the move, or null on crossing to another game. */
export function announceTravel<Move>(
  way: Way,
  travel: Travel<Move>,
  describe: (move: Move | null) => string,
): void {
  if (!travel.ok) return announceRefusal(LIMITS[travel.reason][way]);
  const what = describe(travel.move);
  const told =
    travel.move === null
      ? { undo: t`Undone. ${what}`, redo: t`Redone. ${what}` }
      : { undo: t`Undone: ${what}`, redo: t`Redone: ${what}` };
  announce(told[way], { sound: 'undo' });
}

/** A daily goes by its date, and any other puzzle by its own name. */
export function puzzleName(id: string, ownName: string): string {
  const day = dayOf(id);
  return day ? t`Daily, ${formatDay(day, { dateStyle: 'medium' })}` : ownName;
}

/** Readies and names a puzzle that has taken another's place, and wipes what was said of that one. */
export function welcome({ saves, words, onOpened }: View, world: World): void {
  onOpened?.(world);
  const { setup, played, base } = saves.history.actions(world).round();
  const name = puzzleName(need(world, Opened).id, saves.nameOf(setup));
  const rest =
    played > 0 || base !== undefined ? t`Carrying on. ${words.standing(world)}` : words.goal(setup);
  announce(`${name}, ${words.detail(setup)}${FULL_STOP} ${rest}`, { spokenOnly: true, clears: true });
}

export const describeBest = (best: Result, describe: (result: Result) => string): string =>
  best.assisted ? t`Solved: ${describe(best)}, with help` : t`Solved: ${describe(best)}`;

/** Says which result counts, after a replay that did not replace it. */
export function describeWhatStands(world: World, describe: (result: Result) => string): string | undefined {
  const stands = world.get(Verdict)?.stands;
  if (!stands) return undefined;
  const summary = stands.assisted ? t`${describe(stands)}, with help` : describe(stands);
  return stands.isTime || dayOf(need(world, Opened).id)
    ? t`Your first result stands: ${summary}.`
    : t`Your earlier result stands: ${summary}.`;
}
