// Two games on one puzzle, played apart: the further stays in play, and the other is kept to be brought back.
import type { GameHistory } from '../ecs/history.ts';
import { currentRound, holds, type Timeline } from '../timeline.ts';
import type { Cover } from './covers.ts';
import { standingOf } from './timelines.ts';

export interface Kept<Setup, Move, Ledger> extends Cover {
  timeline: Timeline<Setup, Move, Ledger>;
  others?: Timeline<Setup, Move, Ledger>[];
}

/** Help taken, hearts lost and time spent belong to the puzzle, so they follow whichever game is in play. */
function inPlay<Setup, Move, Ledger>(
  history: GameHistory<Setup, Move, Ledger>,
  cover: Cover,
  [chosen, ...others]: Timeline<Setup, Move, Ledger>[],
  owed: Timeline<Setup, Move, Ledger>[],
): Kept<Setup, Move, Ledger> {
  const round = currentRound(chosen);
  const ledger = owed.reduce((sum, other) => {
    const theirs = currentRound(other);
    // A loss that has been tried again since ends no later game.
    const isPast = other.current < chosen.current && history.statusOf(theirs) === 'lost';
    return history.carry(sum, isPast ? history.pastRestart(theirs.ledger) : theirs.ledger);
  }, round.ledger);
  const timeline =
    history.statusOf(round) === 'won'
      ? chosen
      : { ...chosen, rounds: chosen.rounds.with(chosen.current, { ...round, ledger }) };
  return {
    ...cover,
    status: standingOf(history, timeline),
    timeline,
    others: others.length > 0 ? others : undefined,
  };
}

/** Gives the same whichever way round, and loses no move. */
export function mergeKept<Setup, Move, Ledger>(
  history: GameHistory<Setup, Move, Ledger>,
  a: Kept<Setup, Move, Ledger>,
  b: Kept<Setup, Move, Ledger>,
): Kept<Setup, Move, Ledger> {
  const ranked = [a, b]
    .flatMap(({ timeline, others = [] }) => [timeline, ...others])
    .map((timeline) => {
      const round = currentRound(timeline);
      const made = timeline.rounds.reduce((sum, { moves }) => sum + moves.length, 0);
      const rank = [
        ['lost', 'playing', 'won'].indexOf(history.statusOf(round)),
        history.reach(round),
        made,
        timeline.rounds.length,
      ];
      // The ledger comes last, as it is changed by merging.
      return { timeline, rank, text: JSON.stringify([timeline.rounds.map(({ moves }) => moves), timeline]) };
    })
    .sort((x, y) => y.rank.map((part, at) => part - x.rank[at]).find(Boolean) ?? (x.text < y.text ? -1 : 1))
    .map(({ timeline }) => timeline);
  const distinct = ranked.filter(
    (timeline, at) => !ranked.slice(0, at).some((further) => holds(further, timeline)),
  );
  const links = [...new Set([...(a.links ?? []), ...(b.links ?? [])])].sort();
  const cover = {
    ...a,
    touched: Math.max(a.touched, b.touched),
    kind: a.kind ?? b.kind,
    links: links.length > 0 ? links : undefined,
  };
  return inPlay(history, cover, distinct, ranked);
}

/** Puts the next of the other games in play, and keeps the one that was. */
export function withOtherGame<Setup, Move, Ledger>(
  history: GameHistory<Setup, Move, Ledger>,
  kept: Kept<Setup, Move, Ledger>,
): Kept<Setup, Move, Ledger> {
  return inPlay(history, kept, [...(kept.others ?? []), kept.timeline], [kept.timeline]);
}
