import { cursorActions, need } from '@parlour/play/ecs';
import { Verdict } from '@parlour/play/session';
import { announce, announceRefusal, type Handlers } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { vaneActions } from '../ecs/actions.ts';
import { Coaching } from '../ecs/traits.ts';
import { isTurn, type Move } from '../rules/marks.ts';
import { describeRefusal } from '../rules/words.ts';
import {
  HINT_PUT_AWAY,
  describeArgument,
  describeHeld,
  describeMove,
  describeMovers,
  describeVillage,
  describeWin,
  NO_HINT_SHOWN,
} from './words.ts';

export interface Play {
  handlers: Handlers;
  move(move: Move): void;
  /** Goes to a vane and says its links, without turning it. */
  inspect(vane: number): void;
}

/** Turns what the player asks for into actions, and says what came of each. */
export function useHandlers(): Play {
  const world = useWorld();
  const { play, state, showHint, putHintAway } = useActions(vaneActions);
  const { cursor, setCursor } = useActions(cursorActions);

  function move(made: Move): void {
    const outcome = play(made);
    if (!outcome.ok) announceRefusal(describeRefusal(outcome.reason));
    else if (outcome.state.won) announce(describeWin(outcome.state, need(world, Verdict)), { sound: 'win' });
    else announce(describeMove(outcome.state, made), { sound: isTurn(made) ? 'move' : 'mark' });
  }

  function inspect(vane: number): void {
    putHintAway();
    setCursor(vane);
    announce(describeHeld(state().level, vane));
  }

  /** Goes on through a hint's argument, and from its conclusion round to its first step. */
  function explain(): void {
    const { hint, step } = need(world, Coaching);
    if (!hint) return announceRefusal(NO_HINT_SHOWN);
    const next = (step + 1) % hint.steps.length;
    showHint(hint, next);
    announce(describeArgument(hint, next), { sound: 'hint' });
  }

  function dismiss(): void {
    if (!need(world, Coaching).hint) return;
    putHintAway();
    announce(HINT_PUT_AWAY);
  }

  return {
    move,
    inspect,
    handlers: {
      turn: () => move(cursor()),
      settle: () => move({ settle: cursor() }),
      explain,
      dismiss,
      movers: () => announce(describeMovers(state(), cursor())),
      survey: () => announce(describeVillage(state())),
    },
  };
}
