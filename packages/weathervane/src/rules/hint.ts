import { advise } from './coach/advise.ts';
import type { Advice } from './coach/facts.ts';
import type { State } from './game.ts';
import { describeAdvice, describeStep } from './words.ts';

export interface Hint extends Advice {
  /** The vane to turn. */
  vane: number;
  text: string;
  /** The other vanes that its last step rests on. */
  names: number[];
  /** Each of its steps in words. */
  argument: string[];
}

/** The coach's advice, with its sentences. Undefined if the game is won or cannot be. */
export function hint(state: State): Hint | undefined {
  const advice = advise(state);
  if (!advice) return undefined;
  const { steps } = advice;
  const { vane, evidence, resting } = steps[steps.length - 1];
  return {
    ...advice,
    vane,
    text: describeAdvice(advice),
    names: [...new Set([...evidence, ...resting])].filter((other) => other !== vane),
    argument: steps.map((step) => describeStep(step, advice)),
  };
}
