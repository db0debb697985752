import { islandActions } from '../ecs/actions.ts';
import { clockActions } from '../ecs/clock.ts';
import { hintIn, takeUp } from '../ecs/hints.ts';
import { isSound, outlookIn, prospectAtCursor, strandedIn } from '../ecs/outlook.ts';
import { Drafting, Settlement } from '../ecs/traits.ts';
import { help } from '../game.ts';

/** Does just what each hint says, with `dawdle()` ticks in between. Gives how the game ends, or the first bad hint. */
export async function followHints(world, dawdle = () => 0) {
  const { placeAtCursor, planChosen, cursorPoint } = islandActions(world);
  const { step, runToEnd } = clockActions(world);
  const status = () => world.get(Settlement).status;
  while (status() === 'ongoing') {
    const advice = await hintIn(world, async (layout) => help.next(layout));
    if (advice.code === 'run') return runToEnd() && status();
    if (advice.code !== 'build') return advice;
    takeUp(world, advice.order[0]);
    if (!isSound(prospectAtCursor(world))) return { unsound: advice.order[0] };
    const refusal = world.get(Drafting).isPlanning ? planChosen([cursorPoint()]) : placeAtCursor();
    if (refusal || strandedIn(outlookIn(world)).length > 0) return refusal ?? { strands: advice.order[0] };
    for (let ticks = dawdle(); ticks > 0; ticks--) step();
  }
  return status();
}
