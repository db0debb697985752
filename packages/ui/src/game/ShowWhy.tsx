import { t } from '@lingui/core/macro';
import { CONCLUSION, type Coach } from '@parlour/play/ecs';
import type { World } from 'koota';
import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { announce, announceRefusal } from '../feedback/announce.ts';
import { CommandButton } from '../keys/CommandButton.tsx';
import type { Why } from './view.ts';

export function whyHandlers<Advice>(
  world: World,
  { coach, tell, none }: Why<Advice>,
): Record<'explain' | 'dismiss', () => void> {
  const shown = (): { advice: Advice | null; step: number } =>
    world.get(coach.Coaching) ?? coach.Coaching.schema();
  return {
    /** Goes on through the argument, and from its last step round to the hint itself. */
    explain() {
      const { advice, step } = shown();
      if (!advice) return announceRefusal(none ?? t`There is no hint on show.`);
      const next = step + 1 < coach.stepsOf(advice) ? step + 1 : CONCLUSION;
      coach.show(world, advice, next);
      tell(world, advice, next);
    },
    dismiss() {
      if (!shown().advice) return;
      coach.show(world, null);
      announce(t`Hint put away.`);
    },
  };
}

/** It stands above the message, so that it stays under the finger from step to step. */
export function ShowWhy<Advice>({ coach }: { coach: Coach<Advice> }): ReactNode {
  const { advice, step } = useTrait(useWorld(), coach.Coaching) ?? coach.Coaching.schema();
  const steps = advice ? coach.stepsOf(advice) : 0;
  if (steps === 0) return null;
  return (
    <CommandButton command="explain" icon="next" look="primary" className="order-first ">
      {step === CONCLUSION ? t`Show why` : step + 1 < steps ? t`Next step` : t`Back to the game`}
    </CommandButton>
  );
}
