import { createRandom, type Random } from '@parlour/play';
import { amend } from './amend.ts';
import { draft } from './draft.ts';
import { harmless } from './harmless.ts';
import { builtBy, isWalledIn, lotsOf, warehousesIn, type Land, type Lot } from './land.ts';
import { LONGEST_TRIAL, Trial } from './trial.ts';

export interface Attempt {
  order: readonly Lot[];
  /** Lower is better. Any win is under `LONGEST_TRIAL`, at about its tick. */
  score: number;
}

/** Of two orders that win together, the one that grew sooner is likelier to lead to a better. */
const LATENESS = 0.2;
const FAILED = LONGEST_TRIAL * (1 + LATENESS) + 1;

export const isWin = ({ score }: Attempt): boolean => score < FAILED;

/** Drafts build orders and anneals the best of them. All of its limits are counts of work. */
export class Search {
  private readonly land: Land;
  private readonly standing: readonly Lot[];
  private readonly fixed: readonly Lot[];
  private readonly random: Random = createRandom('island planner');
  /** How long a town may go without a new building or its most people yet. */
  private readonly patience: number;
  /** Warehouses that were walled in before the planner came. */
  private readonly walled: number[];

  /** A careful search's orders do no harm at any step, so that they can be given out a building at a time. */
  private readonly isCareful: boolean;

  constructor(land: Land, standing: readonly Lot[], isCareful = false) {
    this.isCareful = isCareful;
    this.land = land;
    this.standing = standing;
    this.fixed = [...lotsOf(land, land.content.start.buildings), ...standing];
    const waits = land.models.map(({ kind }) => (kind.recipe?.ticks ?? 0) + (kind.dwelling?.growTicks ?? 0));
    this.patience = 400 + 8 * Math.max(0, ...waits);
    this.walled = this.walledIn([]);
  }

  private walledIn(order: readonly Lot[]): number[] {
    const lots = [...this.fixed, ...order];
    const built = builtBy(this.land, lots);
    return warehousesIn(lots).filter((cell) => isWalledIn(this.land, built, cell));
  }

  private allows({ order }: Attempt): boolean {
    return !this.isCareful || harmless(this.land, this.fixed, order).length === order.length;
  }

  /** Plays an order, and gives up as soon as it cannot score `limit` or less. */
  private attempt(order: readonly Lot[], limit = Infinity): Attempt {
    const { goal } = this.land.content.start;
    if (this.walledIn(order).length > this.walled.length) return { order, score: Infinity };
    const trial = new Trial(this.land, [...this.standing, ...order]);
    let score = 0;
    let most = 0;
    let raised = 0;
    let hopeUntil = this.land.now + this.patience;
    while (trial.status === 'ongoing' && trial.tick < Math.min(hopeUntil, LONGEST_TRIAL)) {
      trial.step();
      score += 1 + LATENESS * Math.max(0, 1 - trial.population / goal);
      if (score > limit) return { order, score: Infinity };
      if (trial.population > most || trial.raised > raised)
        hopeUntil = Math.max(trial.tick, this.land.now) + this.patience;
      most = Math.max(most, trial.population);
      raised = trial.raised;
    }
    if (trial.status !== 'won') return { order, score: FAILED + LONGEST_TRIAL * (1 - most / goal) };
    return { order: order.slice(0, Math.max(0, raised - this.standing.length)), score };
  }

  /** The best `count` of as many drafts as `work` allows. */
  drafts(work: number, count: number): Attempt[] {
    const until = this.land.work + work;
    let best = [this.attempt([])];
    while (this.land.work < until) {
      this.land.work += 100;
      const drafted = draft(this.land, this.fixed, this.random);
      const order = this.isCareful ? harmless(this.land, this.fixed, drafted) : drafted;
      best = ranked([...best, this.attempt(order, best[count - 1]?.score)]).slice(0, count);
    }
    return best;
  }

  /** Takes any change that costs less than a threshold, which falls from `heat`, a share of the score, to 0. */
  anneal(start: Attempt, work: number, heat: number): Attempt {
    const until = this.land.work + work;
    let [best, current] = [start, start];
    while (this.land.work < until) {
      this.land.work += 100;
      const order = amend(this.land, this.fixed, current.order, this.random);
      if (!order) continue;
      const slack = (heat * this.random.next() * (until - this.land.work)) / work;
      const limit = current.score * (1 + Math.max(0, slack));
      const next = this.attempt(order, limit);
      if (next.score <= limit && this.allows(next)) current = next;
      if (current.score < best.score) best = current;
    }
    return best;
  }

  /** Anneals every attempt a little, then the better half for longer, and so on down to one. */
  race(attempts: Attempt[], work: number, heat: number): Attempt {
    const rounds = 33 - Math.clz32(attempts.length - 1);
    for (let round = 0; round < rounds; round++) {
      const share = work / rounds / attempts.length;
      const field = ranked(attempts.map((attempt) => this.anneal(attempt, share, heat)));
      attempts = field.slice(0, Math.ceil(field.length / 2));
    }
    return attempts[0];
  }

  /** Leaves out each building that the win is no slower without. */
  trim(attempt: Attempt, work: number): Attempt {
    const until = this.land.work + work;
    for (let at = attempt.order.length - 1; at >= 0 && this.land.work < until; at--) {
      const without = this.attempt(attempt.order.toSpliced(at, 1), attempt.score);
      if (without.score <= attempt.score && this.allows(without)) attempt = without;
    }
    return attempt;
  }
}

const ranked = (attempts: Attempt[]): Attempt[] =>
  attempts.toSorted((a, b) => (a.score === b.score ? 0 : a.score - b.score));
