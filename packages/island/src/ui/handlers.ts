import { currentRound } from '@parlour/play';
import { announce, announceRefusal, copyText, useLinkTo, type Handlers } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { history } from '../ecs/history.ts';
import { planActions, Plans } from '../ecs/index.ts';
import type { Content } from '../rules/index.ts';
import { QUESTIONS } from './keys.ts';
import { townQuery } from './link.ts';
import { answers } from './questions.ts';
import { useBuilding } from './useBuilding.ts';
import { useTime } from './useTime.ts';
import { describeRetry, NOTHING_TO_KEEP, TOWN_UNRECORDED } from './words.ts';

/** Turns what the player asks for into actions, and says what came of each. */
export function useHandlers({ kinds }: Content, hint: Handlers[string]): Handlers {
  const world = useWorld();
  const building = useBuilding();
  const time = useTime();
  const { tryAgain } = useActions(planActions);
  const { timeline } = useActions(history.actions);
  const linkTo = useLinkTo();
  return {
    ...Object.fromEntries(kinds.map((kind, at) => [`kind${at}`, () => building.choose(kind)])),
    ...Object.fromEntries(QUESTIONS.map((question) => [question, () => answers[question](world)])),
    clear: () => building.choose(),
    place: building.act,
    demolish: building.remove,
    plan: building.togglePlanning,
    pause: time.toggle,
    speed: time.speedUp,
    step: time.step,
    back: time.back,
    toEvent: time.toEvent,
    toEnd: time.toEnd,
    hint(press) {
      // Ticks not yet entered would, once they were, make the answer look stale.
      timeline();
      hint?.(press);
    },
    retry() {
      if (tryAgain()) announce(describeRetry(world.get(Plans)!.queue.length), { sound: 'undo' });
      else announceRefusal(NOTHING_TO_KEEP);
    },
    shareTown() {
      const attempt = currentRound(timeline());
      if (attempt.base) announceRefusal(TOWN_UNRECORDED);
      else void copyText(linkTo('/island', townQuery(attempt)), 'Link to this town');
    },
  };
}
