import { trait, type Trait, type World } from 'koota';
import { put } from './traits.ts';

/** The step that is the hint itself, before and after its argument. */
export const CONCLUSION = -1;

interface CoachSpec<Advice> {
  /** How many steps Show why takes. With none it is not offered. */
  stepsOf(advice: Advice): number;
  /** Marks a step on the board's entities. Without advice, it wipes the marks. */
  light?(world: World, advice: Advice | null, step: number): void;
}

/** Holds the hint on show, and which step of its argument. */
export interface Coach<Advice> extends Pick<CoachSpec<Advice>, 'stepsOf'> {
  Coaching: Trait<() => { advice: Advice | null; step: number }>;
  /** Null puts the hint away. */
  show(world: World, advice: Advice | null, step?: number): void;
}

export function defineCoach<Advice>({ stepsOf, light }: CoachSpec<Advice>): Coach<Advice> {
  const Coaching = trait((): { advice: Advice | null; step: number } => ({ advice: null, step: CONCLUSION }));
  return {
    Coaching,
    stepsOf,
    show(world, advice, step = CONCLUSION) {
      const wasLit = Boolean(world.get(Coaching)?.advice);
      put(world, Coaching, { advice, step });
      if (advice || wasLit) light?.(world, advice, step);
    },
  };
}
