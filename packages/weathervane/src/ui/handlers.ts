import { cursorActions, need } from '@parlour/play/ecs';
import { Verdict } from '@parlour/play/session';
import { announce, announceRefusal, type Handlers } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { vaneActions } from '../ecs/actions.ts';
import { describeMovers, describeTurn, describeVillage, describeWin } from './words.ts';

/** Turns what the player asks for into actions, and says what came of each. */
export function useHandlers(): { handlers: Handlers; turn(vane: number): void } {
  const world = useWorld();
  const { play, state } = useActions(vaneActions);
  const { cursor } = useActions(cursorActions);

  function turn(vane: number): void {
    const outcome = play(vane);
    if (!outcome.ok) announceRefusal(outcome.reason);
    else if (outcome.state.won) announce(describeWin(outcome.state, need(world, Verdict)), { sound: 'win' });
    else announce(describeTurn(outcome.state, vane), { sound: 'move' });
  }

  return {
    turn,
    handlers: {
      turn: () => turn(cursor()),
      movers: () => announce(describeMovers(state(), cursor())),
      survey: () => announce(describeVillage(state())),
    },
  };
}
