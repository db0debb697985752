import { t } from '@lingui/core/macro';
import { need } from '@parlour/play/ecs';
import { announce, announceRefusal, whyHandlers, type Handlers } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { isMoment, replayActions, type Game } from '../../ecs/replaying.ts';
import { Coaching } from '../../ecs/squares.ts';
import { Layout } from '../../ecs/traits.ts';
import type { Review } from '../../rules/coach/review.ts';
import { present, why } from '../game/hints.ts';
import { readingHandlers } from '../game/questions.ts';
import { describeMoment, describeStep, describeWaiting } from './words.ts';

export function useHandlers(
  { moves }: Game,
  { beats }: Review,
): { handlers: Handlers; goTo(step: number): void } {
  const world = useWorld();
  const { seek, step } = useActions(replayActions);

  function goTo(place: number): void {
    if (!seek(place))
      return announceRefusal(place < 0 ? t`This is the start of the game.` : t`This is the end of the game.`);
    const board = need(world, Layout);
    const beat = beats[place];
    const told = describeStep(board, place, moves[place - 1]);
    if (!isMoment(beat)) return announce(told, { sound: 'mark' });
    const moment = `${told} ${describeMoment(board, beat, moves[place])}`;
    if (beat.waiting) present(world, beat.waiting, moment);
    else announce(moment, { sound: 'hint' });
  }

  return {
    goTo,
    handlers: {
      ...readingHandlers(world),
      forward: () => goTo(step() + 1),
      back: () => goTo(step() - 1),
      moment() {
        // The one at hand comes first, if it has not been shown yet.
        const from = world.get(Coaching)?.advice || !beats[step()]?.waiting ? step() + 1 : step();
        const moments = [...beats.keys()].filter((place) => isMoment(beats[place]));
        if (moments.length === 0) announce(t`This game had no long pause and no mistake.`);
        else goTo(moments.find((place) => place >= from) ?? moments[0]);
      },
      waiting() {
        const beat = beats.at(step());
        if (beat?.waiting) present(world, beat.waiting, describeWaiting(need(world, Layout), beat));
        else announceRefusal(t`There is no hint to show here.`);
      },
      explain: whyHandlers(world, why).explain,
    },
  };
}
