import { useEffect, useEffectEvent } from 'react';
import type { Judge } from './handlers.ts';
import { isHeldUp, isHost, type Seating } from './seating.ts';

/** Long enough for a reload. */
const PATIENCE_MS = 6000;

/** What the host's screen does unasked, to keep a team's game going. */
export function useStewarding(table: Seating & Judge): void {
  const { setup, turn } = table.state.game;
  const isInCharge = isHost(table) && setup.mode === 'team' && turn.stage === 'playing';

  // A sequence that fell due before this screen came, or while it was hidden, was played on none.
  const replay = useEffectEvent(
    () => void (isInCharge && turn.answered === 0 && !document.hidden && table.send('again')),
  );
  useEffect(() => {
    const onShown = (): void => replay();
    onShown();
    document.addEventListener('visibilitychange', onShown);
    return () => document.removeEventListener('visibilitychange', onShown);
  }, []);

  const skip = useEffectEvent(() => void table.send('skip'));
  const isWaiting =
    isInCharge && isHeldUp(table) && table.state.players.some((id) => table.online.includes(id));
  useEffect(() => {
    const timer = isWaiting ? setTimeout(skip, PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isWaiting, turn.seat]);
}
