import { currentRound } from '@parlour/play';
import type { World } from 'koota';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { history, queenerActions } from '../../ecs/actions.ts';
import { coach } from '../../ecs/squares.ts';
import type { Advice } from '../../rules/coach/advice.ts';
import { blame } from '../../rules/coach/blame.ts';
import { firmQueensOf } from '../../rules/play/game.ts';
import type { Miss } from '../../rules/play/ledger.ts';
import { describeBlame } from './words.ts';

export function reasonFor(world: World, { cell, beside }: Miss): Advice {
  const state = queenerActions(world).state();
  return blame(state.board, beside.length > 0 ? beside : firmQueensOf(state), cell);
}

/** Why the last heart was lost, on the board and in words, which a reload brings back. */
export default function Reason(): ReactNode {
  const world = useWorld();
  const played = useTrait(world, history.Played);
  const fault = played && currentRound(played).ledger.faults.at(-1);
  const advice = useMemo(() => fault && reasonFor(world, fault), [world, fault]);
  useEffect(() => void (advice && coach.show(world, advice)), [world, advice]);
  return advice && describeBlame(queenerActions(world).state().board, advice);
}
