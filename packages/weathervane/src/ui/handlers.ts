import { cursorActions, need } from '@parlour/play/ecs';
import { Verdict } from '@parlour/play/session';
import { announce, announceRefusal, type Handlers, describeWhatStands } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { coach, vaneActions } from '../ecs/actions.ts';

import { isTurn, type Move } from '../rules/game.ts';
import { explain } from '../words/faults.ts';
import {
  describeHeld,
  describeMove,
  describeMovers,
  describePreview,
  describeVillage,
  describeWin,
} from './words.ts';
import { describeResult } from './card.tsx';

export interface Play {
  handlers: Handlers;
  move(move: Move): void;
  /** Goes to a vane and says its links and what a turn would do, without turning it. */
  inspect(vane: number): void;
}

/** Turns what the player asks for into actions, and says what came of each. */
export function useHandlers(): Play {
  const world = useWorld();
  const { play, state } = useActions(vaneActions);
  const { cursor, setCursor } = useActions(cursorActions);

  function move(made: Move): void {
    const outcome = play(made);
    if (!outcome.ok) announceRefusal(explain(outcome.reason));
    else if (outcome.state.won)
      announce(describeWin(outcome.state, need(world, Verdict), describeWhatStands(world, describeResult)), {
        sound: 'win',
      });
    else announce(describeMove(outcome.state, made), { sound: isTurn(made) ? 'move' : 'mark' });
  }

  function inspect(vane: number): void {
    coach.show(world, null);
    setCursor(vane);
    announce(`${describeHeld(state().level, vane)} ${describePreview(state(), vane)}`.trim());
  }

  return {
    move,
    inspect,
    handlers: {
      turn: () => move(cursor()),
      settle: () => move({ settle: cursor() }),

      preview: () => inspect(cursor()),
      movers: () => announce(describeMovers(state(), cursor())),
      survey: () => announce(describeVillage(state())),
    },
  };
}
