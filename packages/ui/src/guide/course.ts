import { t } from '@lingui/core/macro';
import { isSame, type Timeline } from '@parlour/play';
import { cursorActions, Drift, need, put } from '@parlour/play/ecs';

import { trait, type World } from 'koota';
import { announce, announceRefusal } from '../feedback/announce.ts';
import type { View } from '../game/view.ts';
import type { Guide } from './guide.ts';

/** The step in hand, which is past the last once all are done, and the game as that step found it. */
export const Stage = trait((): { at: number; from?: Timeline<unknown, unknown, unknown> } => ({ at: 0 }));

export function begin(world: World, view: View, guide: Guide, at: number): void {
  const step = guide.steps.at(at);
  guide.ready?.(world, !step);
  if (step?.cells.length) cursorActions(world).setCursor(step.cells[0]);
  put(world, Stage, { at, from: need(world, view.saves.history.Played) });
}

/** Goes on as each step is done, and takes other moves back. `words` puts a step to the ear. Returns a function that stops it. */
export function follow(world: World, view: View, guide: Guide, words: (at: number) => string): () => void {
  const { history } = view.saves;
  const { round, load } = history.actions(world);
  let isFollowing = true;

  function judge(): void {
    if (!isFollowing) return;
    const { at, from } = need(world, Stage);
    let next = at;
    while (guide.steps[next]?.isDone(world)) next++;
    if (next > at) {
      begin(world, view, guide, next);
      // The game's own word on a win would speak of a result, and none is kept.
      return announce(words(next), { spokenOnly: true, clears: next === guide.steps.length });
    }
    const before = from?.rounds[from.current];
    const { setup, played, ledger } = round();
    // A double tap puts one move in the place of another, which only its cost shows.
    const isUnmoved = setup === before?.setup && played === before?.played && isSame(ledger, before.ledger);
    if (!from || isUnmoved || (setup === before?.setup && guide.isHarmless?.(world))) return;
    load(from);
    begin(world, view, guide, at);
    announceRefusal(at < guide.steps.length ? t`Not that one, so it was taken back.` : t`The guide is over.`);
    announce(words(at), { spokenOnly: true });
  }

  // Once the game has said what the move did.
  const stops = [history.Played, Drift].map((changed) =>
    world.onChange(changed, () => queueMicrotask(judge)),
  );
  return () => {
    isFollowing = false;
    for (const stop of stops) stop();
  };
}
