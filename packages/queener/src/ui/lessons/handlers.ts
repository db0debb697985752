import { cursorActions, need } from '@parlour/play/ecs';
import { announce, announceRefusal, whyHandlers, sweepHandlers, type Handlers } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { queenerActions } from '../../ecs/actions.ts';
import { drillActions, Drilling } from '../../ecs/drilling.ts';
import { coach } from '../../ecs/squares.ts';
import { Layout } from '../../ecs/traits.ts';
import type { Cell } from '../../rules/board.ts';

import type { Gestures } from '../board/gestures.ts';
import { present, why } from '../game/hints.ts';
import { readingHandlers } from '../game/questions.ts';
import { describeJudgement, describeOtherMark, wantsQueen } from './words.ts';

/** The game's own keys and gestures, as answers to a drill. */
export function useHandlers(): { handlers: Handlers; gestures: Gestures } {
  const world = useWorld();
  const drills = useActions(drillActions);
  const { previewStroke } = useActions(queenerActions);
  const { cursor, setCursor } = useActions(cursorActions);

  /** A tap, which names no mark, makes the one that is wanted. */
  function answer(cells: Cell[], isQueen?: boolean): void {
    const { drill } = need(world, Drilling);
    if (!drill) return;
    if (isQueen === !wantsQueen(drill)) return announceRefusal(describeOtherMark(drill));
    const judgement = drills.answer(cells);
    const told = describeJudgement(need(world, Layout), drill, judgement);
    if (judgement.code !== 'right') return announceRefusal(told);
    if (judgement.lacking === 0) coach.show(world, judgement.answer);
    announce(told, { sound: judgement.lacking === 0 ? 'good' : 'mark' });
  }

  return {
    handlers: {
      ...readingHandlers(world),
      ...sweepHandlers(world, (cells) => answer(cells, false)),
      mark: () => answer([cursor()], false),
      queen: () => answer([cursor()], true),
      hint: () => present(world, drills.hint()),
      ...whyHandlers(world, why),
    },
    gestures: {
      tap(cell, isSecond) {
        setCursor(cell);
        if (!isSecond) answer([cell]);
      },
      mark: (cell) => answer([cell], false),
      preview: previewStroke,
      drag: (cells) => answer(cells, false),
    },
  };
}
