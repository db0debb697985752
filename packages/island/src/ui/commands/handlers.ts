import { t } from '@lingui/core/macro';
import { currentRound } from '@parlour/play';
import { announce, announceRefusal, copyText, useLinkTo, type Handlers } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { islandActions } from '../../ecs/actions.ts';
import { chronicleOf, history } from '../../ecs/history.ts';
import { townQuery } from '../../ecs/town-text.ts';
import { Plans } from '../../ecs/traits.ts';
import type { Content } from '../../rules/content.ts';
import { describeRetry } from '../words/game.ts';
import { buildingVerbs } from './building.ts';
import { questions } from './questions.ts';
import { timeVerbs } from './time.ts';

/** Turns what the player asks for into actions, and says what came of each. */
export function useHandlers({ kinds }: Content, hint: Handlers[string]): Handlers {
  const world = useWorld();
  const building = useActions(buildingVerbs);
  const asking = useActions(questions);
  const time = useActions(timeVerbs);
  const { tryAgain } = useActions(islandActions);
  const { timeline } = useActions(history.actions);
  const linkTo = useLinkTo();
  return {
    ...Object.fromEntries(kinds.map((kind, at) => [`kind${at}`, () => building.choose(kind)])),
    ...asking,
    clear: () => building.choose(),
    place: building.act,
    demolish: building.demolish,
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
      else announceRefusal(t`Nothing has been built yet.`);
    },
    shareTown() {
      const attempt = currentRound(timeline());
      if (attempt.base)
        return announceRefusal(t`This town’s beginning was not recorded, so it cannot go in a link.`);
      const town = chronicleOf(attempt);
      if (town.works.length + town.plans.length === 0) announceRefusal(t`Nothing has been built yet.`);
      else void copyText(linkTo('/island', townQuery(attempt.setup, town)), t`Link to this town copied.`);
    },
  };
}
