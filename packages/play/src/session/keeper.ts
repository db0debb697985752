import { trait, type World } from 'koota';

import type { Result, Status } from '../game.ts';
import type { Kind, Options } from '../options.ts';
import { need, put } from '../ecs/traits.ts';
import { currentRound, isSame } from '../timeline.ts';
import { coverOf, coversOf, isUnfinished } from '../storage/covers.ts';
import { withOtherGame, type Kept } from '../storage/games.ts';
import { dailyId, dayOf, starsOf } from '../storage/keys.ts';
import { movedOn, placeOf, slotAt } from '../storage/place.ts';
import { recordResult, resultOf, resultsWith } from '../storage/progress.ts';
import type { Saves } from '../storage/saves.ts';
import { standingOf } from '../storage/timelines.ts';
import { autosave } from './autosave.ts';

export { autosave };

/** The puzzle in the world. A visit came by a link or as a daily, and leaves the game's own place alone. */
export const Opened = trait(
  (): { slot: string; id: string; kind?: Kind; isVisit: boolean; hasOther?: boolean } => ({
    slot: '',
    id: '',
    isVisit: false,
  }),
);

interface Judgment {
  status: Status;
  /** This game's, with no star that the stored result lacks and with any help that it has. */
  result?: Result;
  /** The stored result, where it is not this game's. It is the one to share and compare. */
  stands?: Result;
  /** This game has just beaten an earlier result. */
  isBest: boolean;
  /** The board's answer came out elsewhere, so this game counts as helped. */
  isSpoiled: boolean;
}

export const Verdict = trait((): Judgment => ({ status: 'playing', isBest: false, isSpoiled: false }));

const gistOf = ({ score, assisted, perfect = false }: Result): unknown => [score, assisted, perfect];

/** A daily by its date, a link by its fingerprint, or a go such as a race that has a slot to itself. */
export type Door = { day: string; stars?: number } | { link: string } | { slot: string };

/** The slot of a guide's board, or of one that is only looked at or shown to others. Nothing done in it is kept or counted. */
export const SCRATCH = 'scratch';

export interface Keeper<Setup> {
  /** Shows the puzzle at the game's place, or else `first` without storing it. False if there is neither. */
  resume(first?: Setup): boolean;
  /** Shows the puzzle that this door led to before, or else `setup`. False if there is neither. */
  visit(door: Door, setup?: Setup): boolean;

  /** Goes on to a puzzle: from where it was left, or afresh if it is new or was won. */
  go(setup: Setup, kind?: Kind): void;
  /** Goes on to a kept puzzle. False if it is gone. */
  goTo(slot: string): boolean;
  /** Goes back to the puzzle before this one, or on again. False if there is none, or it was won. */
  cross(by: -1 | 1): boolean;
  /** Brings back another game on this puzzle, which was played on another device. False if there is none. */
  swap(): boolean;
  close(): void;
}

/** Keeps each puzzle by itself: opens it into the world, saves it, files its result and follows other tabs. */
export function createKeeper<Setup, Move, Ledger>(
  world: World,
  saves: Saves<Setup, Move, Ledger>,

  onFollow?: () => void,
  options?: Options<Setup>,
): Keeper<Setup> {
  type Puzzle = Kept<Setup, Move, Ledger>;
  const { game, history } = saves;
  const actions = history.actions(world);
  const place = placeOf(game);
  const stored = (slot?: string): Puzzle | null => (slot === undefined ? null : saves.slot(slot).read());
  let shown: { slot: string; puzzle: Puzzle; stop(): void } | undefined;

  function fresh(setup: Setup, about?: Partial<Puzzle>): Puzzle {
    const timeline = history.opening(setup);
    return { id: saves.locate(setup).id, status: 'fresh', touched: Date.now(), timeline, ...about };
  }

  /** A puzzle that has come again. A game on it goes on, and one that was generated here stays what it was. */
  function reopened(kept: Puzzle | null, given: Setup, kind?: Kind): Puzzle {
    const labelled = (setup: Setup): Setup => saves.relabel?.(setup, given) ?? setup;
    if (!kept) return fresh(given, { kind });
    const before = currentRound(kept.timeline).setup;
    const isAlike = isSame(labelled(before), before);
    // A link that it is known by opens it unread, so one with another title must be read again.
    const links = isAlike ? kept.links : undefined;
    if (isUnfinished(kept)) {
      const rounds = kept.timeline.rounds.map((round) => ({ ...round, setup: labelled(round.setup) }));
      return isAlike ? kept : { ...kept, links, timeline: { ...kept.timeline, rounds } };
    }
    const setup = kept.kind && !kind ? labelled(before) : given;
    return fresh(setup, { kind: kind ?? kept.kind, links, others: kept.others });
  }

  function close(): void {
    shown?.stop();
    shown = undefined;
  }

  function show(slot: string, puzzle: Puzzle, isVisit: boolean): void {
    close();
    const record = saves.slot(slot);
    const { id, kind } = puzzle;

    const known = slot === SCRATCH ? undefined : saves.knowledge(currentRound(puzzle.timeline).setup);
    const { aid } = history.play;
    let isLeaving = false;
    let roundBefore = puzzle.timeline.current;

    function found(): Result | undefined {
      const result = history.play.result(actions.state(), actions.round());
      const day = dayOf(id);
      const asked = day && !starsOf(id) ? options?.daily?.(day) : kind;
      return result && { ...result, difficulty: result.difficulty ?? asked?.difficulty };
    }

    function judge(isBest = false): void {
      const own = found();
      const best = own && resultOf(game, id);
      const result = best
        ? { ...own, assisted: own.assisted || best.assisted, perfect: own.perfect && best.perfect }
        : own;
      const before = need(world, Verdict);
      const isUnchanged = isSame(result, before.result);
      put(world, Verdict, {
        status: actions.status(),
        result: isUnchanged ? before.result : result,
        stands: best && !isSame(gistOf(own), gistOf(best)) ? best : undefined,
        isBest: isBest || (isUnchanged && before.isBest),
        isSpoiled: known?.spoils(slot, id) ?? false,
      });
    }

    /** It waits for a move, so that looking begins no game, and leaves alone a win that came before. */
    function chargeForAnswer(): void {
      const { current } = need(world, history.Played);
      const { played, ledger } = actions.round();
      const isOldWin =
        actions.status() === 'won' && (current !== roundBefore || need(world, Verdict).status === 'won');
      roundBefore = current;
      if (aid && played > 0 && !isOldWin && !aid.isTaken(ledger) && known?.spoils(slot, id))
        actions.amend(aid.cost);
    }

    function write(timeline: Puzzle['timeline']): void {
      if (slot === SCRATCH) return;
      const status = standingOf(history, timeline, actions.status());
      const next = { ...puzzle, others: record.read()?.others, status, touched: Date.now(), timeline };
      const result = found();
      judge(result && recordResult(game, id, result));
      record.write(next);
      if (aid?.isTaken(currentRound(timeline).ledger)) known?.noteHelp(slot);
      if (actions.status() === 'won') known?.noteWin(slot.startsWith(id) ? id : slot);
      if (!isLeaving && !need(world, Opened).isVisit && slotAt(place.read()) !== slot)
        place.write(movedOn(place.read(), slot));
    }

    function follow(): void {
      if (need(world, Opened).isVisit) return;
      // A last save on the way out must not call the other tab back.
      isLeaving = true;
      resume();
      isLeaving = false;
      if (shown?.slot !== slot) onFollow?.();
    }

    const store = { write, read: () => record.read()?.timeline ?? null, subscribe: record.subscribe };
    put(world, Verdict, Verdict.schema());
    const open = (isVisit: boolean): void =>
      put(world, Opened, { slot, id, kind, isVisit, hasOther: Boolean(record.read()?.others) });
    const stops = [
      autosave(world, history, store, puzzle.timeline, chargeForAnswer),
      world.onChange(history.Played, () => judge()),
      resultsWith(game, id).subscribe((origin) => origin === 'elsewhere' && judge()),
      known?.subscribe((origin) => origin === 'elsewhere' && judge()),
      record.subscribe((origin) => origin === 'elsewhere' && open(need(world, Opened).isVisit)),
      place.subscribe((origin) => origin === 'elsewhere' && follow()),
    ];
    shown = { slot, puzzle, stop: () => stops.forEach((stop) => stop?.()) };
    open(isVisit);
    judge();
    void known?.whenLoaded(() => shown?.puzzle === puzzle && judge());
  }

  function resume(first?: Setup): boolean {
    const slot = first === undefined ? slotAt(place.read()) : saves.locate(first).slot;
    if (shown && shown.slot === slot) {
      put(world, Opened, { ...need(world, Opened), isVisit: false });
      return true;
    }
    const puzzle = stored(slot) ?? (first === undefined ? null : fresh(first));
    if (slot !== undefined && puzzle) show(slot, puzzle, false);
    return puzzle !== null;
  }

  function visit(door: Door, setup?: Setup): boolean {
    const known =
      'day' in door
        ? dailyId(door.day, door.stars)
        : 'slot' in door
          ? door.slot
          : coversOf(game, (slot) => !dayOf(slot)).find(({ links }) => links?.includes(door.link))?.slot;
    const again = stored(known);
    if (known && again) show(known, again, true);
    else if (setup === undefined) return false;
    else if ('day' in door)
      show(dailyId(door.day, door.stars), fresh(setup, { id: dailyId(door.day, door.stars) }), true);
    else if ('slot' in door) show(door.slot, fresh(setup), true);
    else {
      const { slot } = saves.locate(setup);
      const puzzle = reopened(stored(slot), setup);
      show(slot, { ...puzzle, links: [...(puzzle.links ?? []), door.link] }, true);
    }
    return true;
  }

  /** Stores the puzzle being left, even if it is untouched, so that undo can come back to it. */
  function leave(): void {
    const left = shown;
    close();
    if (!left) return;
    if (!stored(left.slot) && actions.status() === 'playing') saves.slot(left.slot).write(left.puzzle);
    place.update((here) => movedOn(here, left.slot));
  }

  function arrive(slot: string, puzzle: Puzzle): void {
    place.update((here) => movedOn(here, slot));
    show(slot, puzzle, false);
  }

  return {
    resume,
    visit,
    close,

    go(setup, kind) {
      const { slot } = saves.locate(setup);
      leave();
      const kept = stored(slot);
      const puzzle = reopened(kept, setup, kind);
      if (puzzle !== kept) saves.slot(slot).write(puzzle);
      arrive(slot, puzzle);
    },
    swap() {
      const { slot, isVisit } = need(world, Opened);
      if (!stored(slot)?.others) return false;
      close();
      saves.slot(slot).update((kept) => kept && withOtherGame(history, kept));
      show(slot, stored(slot) as Puzzle, isVisit);
      return true;
    },
    goTo(slot) {
      if (!stored(slot)) return false;
      leave();
      arrive(slot, stored(slot) as Puzzle);
      return true;
    },
    cross(by) {
      const { trail, at } = place.read();
      if (need(world, Opened).isVisit || trail[at] !== shown?.slot) return false;
      // Puzzles that have been cleared away are stepped over.
      let next = at + by;
      while (next in trail && (trail[next] === trail[at] || !coverOf(game, trail[next]))) next += by;
      const puzzle = stored(trail[next]);
      if (!puzzle || (by < 0 && puzzle.status === 'won')) return false;
      close();
      place.update((here) => ({ ...here, at: next }));
      show(trail[next], puzzle, false);
      return true;
    },
  };
}
