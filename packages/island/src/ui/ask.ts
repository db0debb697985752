import { announceRefusal } from '@parlour/ui';
import type { World } from 'koota';
import type { Answers } from './answers.ts';
import type { Question } from './keys.ts';

// Answers are left out of the first load, and fetched straight after it.
let answers: Answers | undefined;

/** True if they could be loaded. */
export const loadAnswers = (): Promise<boolean> =>
  import('./answers.ts').then(
    (module) => Boolean((answers = module.answers)),
    () => false,
  );

/** Answers at once when it can, so that a jump is over before the key that follows it. */
export function ask(world: World, question: Question): void {
  if (answers) return answers[question](world);
  void loadAnswers().then((isLoaded) => {
    if (!isLoaded) announceRefusal('That could not be loaded; reload to try again.');
    else if (world.isInitialized) ask(world, question);
  });
}
