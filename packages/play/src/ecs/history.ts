import { trait, type Trait, type World } from 'koota';
import { addRound, amendLedger, currentRound, isSame, step, type Round, type Timeline } from '../timeline.ts';
import { need, put } from './traits.ts';
import type { Play, Status } from '../game.ts';

/** Why an undo or redo stopped: there is nothing more, a held key has met a restart, or the clock has run. */
export type Limit = 'nothing' | 'held' | 'clock';

/** What an undo or redo did. `move` is null when it crossed a restart. */
export type Travel<Move> = { ok: true; move: Move | null } | { ok: false; reason: Limit };

export type HistoryActions<Setup, Move, Ledger> = {
  load(timeline: Timeline<Setup, Move, Ledger>): void;
  timeline(): Timeline<Setup, Move, Ledger>;
  round(): Round<Setup, Move, Ledger>;
  /** The game as the rules take it, gathered from the traits. */
  state(): unknown;
  status(): Status;
  /** Starts another round on this puzzle. Until it is won, the ledger carries over unless one is given. */
  begin(setup: Setup, ledger?: Ledger): void;
  /** False, changing nothing, if this is the start already. */
  restart(ledger?: Ledger): boolean;
  amend(change: Partial<Ledger>): void;
  /** A held key stops at the start of the current round. */
  undo(held?: boolean): Travel<Move>;
  redo(held?: boolean): Travel<Move>;
};

/** Undo, redo and restart for one puzzle. `replayHistory` and `snapshotHistory` are its two forms. */
export interface GameHistory<
  Setup,
  Move,
  Ledger,
  Actions = HistoryActions<Setup, Move, Ledger>,
> extends Required<Pick<Play<Setup, unknown, Move, Ledger>, 'freshLedger' | 'carry' | 'pastRestart'>> {
  play: Play<Setup, unknown, Move, Ledger>;
  /** A world trait: what was played, never the board itself. */
  Played: Trait<() => Timeline<Setup, Move, Ledger>>;
  actions(world: World): Actions;
  opening(setup: Setup): Timeline<Setup, Move, Ledger>;
  /** How a stored round stands, without a world. */
  statusOf(round: Round<Setup, Move, Ledger>): Status;
  /** How far a stored round has gone, to tell which of two is further. */
  reach(round: Round<Setup, Move, Ledger>): number;
  /** False for a stored round that the rules would not have allowed. */
  isSound(round: Round<Setup, Move, Ledger>): boolean;
  /** Set where saving is costly, so that it waits until a move is painted. */
  savesLate?: boolean;
}

/** On the world while time has run on since `Played` was last brought up to date. */
export const Drift = trait(() => ({ isAhead: false }));

/** What a form of history does for the part that both share. */
interface Form<Setup, Move, Ledger> {
  /** Makes the world show a round. `shown` is the one that it shows now. */
  show(round: Round<Setup, Move, Ledger>, shown?: Round<Setup, Move, Ledger>): void;
  state(): unknown;
  /** Brings `Played` up to date before it is used. */
  settle?(): void;
}

function carryFlags<Ledger>(ledger: Ledger, other: Ledger): Ledger {
  const set = Object.entries(other as object).filter(([, value]) => value === true);
  return { ...ledger, ...Object.fromEntries(set) };
}

export function historyParts<Setup, Move, Ledger>(
  play: Play<Setup, unknown, Move, Ledger>,
): Pick<
  GameHistory<Setup, Move, Ledger>,
  'play' | 'Played' | 'freshLedger' | 'carry' | 'pastRestart' | 'opening'
> {
  const { freshLedger, carry = carryFlags, pastRestart = (ledger) => ledger } = play;
  return {
    play,
    Played: trait((): Timeline<Setup, Move, Ledger> => ({ rounds: [], current: 0 })),
    freshLedger,
    carry,
    pastRestart,
    opening: (setup) => addRound(null, setup, freshLedger(setup)),
  };
}

export function historyActions<Setup, Move, Ledger>(
  world: World,
  { play, Played, freshLedger, carry, pastRestart }: ReturnType<typeof historyParts<Setup, Move, Ledger>>,
  form: Form<Setup, Move, Ledger>,
): HistoryActions<Setup, Move, Ledger> {
  type Line = Timeline<Setup, Move, Ledger>;
  const round = (): Round<Setup, Move, Ledger> => currentRound(need(world, Played));

  const status = (): Status => play.status(form.state(), round().ledger);

  function timeline(): Line {
    form.settle?.();
    return need(world, Played);
  }

  function load(next: Line): void {
    form.show(currentRound(next), world.has(Played) ? round() : undefined);
    put(world, Played, next);
  }

  const inherited = (setup: Setup): Ledger =>
    status() === 'won' ? freshLedger(setup) : carry(freshLedger(setup), round().ledger);

  const begin = (setup: Setup, ledger = inherited(setup)): void => load(addRound(timeline(), setup, ledger));

  const amend = (change: Partial<Ledger>): void => load(amendLedger(timeline(), change));

  function travel(by: -1 | 1, held: boolean): Travel<Move> {
    const { current } = timeline();
    const { moves, played, base } = round();
    if (by < 0 && played === 0 && base !== undefined) return { ok: false, reason: 'clock' };
    const next = step(timeline(), by);
    if (!next) return { ok: false, reason: 'nothing' };
    const crosses = next.current !== current;
    if (crosses && held) return { ok: false, reason: 'held' };
    const left = crosses && status() !== 'won' ? [by < 0 ? round().ledger : pastRestart(round().ledger)] : [];
    load(next);
    // What was spent in a round that undo has passed stays spent, or going back would shed a hint.
    const owed = [...left, ...next.rounds.slice(next.current + 1).map(({ ledger }) => ledger)];
    if (owed.length > 0 && status() !== 'won')
      amend(owed.reduce((ledger, other) => carry(ledger, other), round().ledger));
    return { ok: true, move: crosses ? null : moves[by < 0 ? played - 1 : played] };
  }

  return {
    load,
    timeline,
    round,
    begin,
    amend,
    status,
    state: form.state,
    restart(ledger = inherited(round().setup)) {
      const now = currentRound(timeline());
      const isUnplayed = now.played === 0 && now.base === undefined;
      if (isUnplayed && isSame(now.ledger, ledger)) return false;
      begin(now.setup, ledger);
      return true;
    },
    undo: (held = false) => travel(-1, held),
    redo: (held = false) => travel(1, held),
  };
}
