import { addRound, keepRecentRounds, type Timeline } from '@parlour/play';
import { need, type GameHistory } from '@parlour/play/ecs';
import type { StoredRecord } from '@parlour/play/storage';
import type { World } from 'koota';

/** Undo is unlimited while the page is open. A save reaches this many games back, to stay small. */
const EARLIER_ROUNDS_SAVED = 50;

/**
 * Loads a save into the world, or else `setup`, then keeps the two in step with each other and with
 * other tabs. Nothing is written until the player does something. Returns a function that stops it.
 */
export function autosave<Setup, State, Move, Ledger>(
  world: World,
  history: GameHistory<Setup, State, Move, Ledger>,
  record: StoredRecord<Timeline<Setup, Move, Ledger> | null>,
  setup: Setup,
): () => void {
  let loaded: Timeline<Setup, Move, Ledger> | undefined;

  function load(timeline: Timeline<Setup, Move, Ledger> | null): void {
    if (timeline) history.actions(world).load((loaded = timeline));
  }

  load(record.read() ?? addRound<Setup, Move, Ledger>(null, setup, history.freshLedger(setup)));
  const stopSaving = world.onChange(history.Played, () => {
    const timeline = need(world, history.Played);
    if (timeline !== loaded) record.write(keepRecentRounds(timeline, EARLIER_ROUNDS_SAVED));
  });
  const stopFollowing = record.subscribe((origin) => {
    if (origin === 'another tab') load(record.read());
  });
  return () => {
    stopSaving();
    stopFollowing();
  };
}
