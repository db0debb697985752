import { need } from '@parlour/play/ecs';
import { Opened } from '@parlour/play/session';
import type { World } from 'koota';
import { announce } from '../feedback/announce.ts';
import type { GameDefinition } from './defineGame.ts';
import { puzzleName } from './words.ts';

/** Readies and names a puzzle that has taken another's place, and wipes what was said of that one. */
export function welcome<Setup, Move, Ledger, Api, Found>(
  { saves, words, onOpened }: GameDefinition<Setup, Move, Ledger, Api, Found>,
  world: World,
): void {
  onOpened?.(world);
  const { setup, played, base } = saves.history.actions(world).round();
  const name = puzzleName(need(world, Opened).id, saves.nameOf(setup));
  const rest = played > 0 || base !== undefined ? `Carrying on. ${words.standing(world)}` : words.goal(setup);
  announce(`${name}, ${words.detail(setup)}. ${rest}`, { spokenOnly: true, clears: true });
}
