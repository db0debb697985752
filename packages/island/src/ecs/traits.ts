import { trait } from 'koota';
import { FIRST_LANDING } from '../content/scenarios.ts';
import type { Goods, Placement } from '../rules/content.ts';
import { NOTHING, type Household, type Trouble } from '../rules/needs.ts';
import type { Status } from '../rules/simulation/economy.ts';

export interface Load {
  good: string;
  amount: number;
}

/** A carrier's errand, by cells and names, and where it stands. */
export interface Trip {
  home: number;
  cell: number;
  /** Tells it from the other carriers of its warehouse. */
  slot: number;
  /** Null on the way home, and at rest. */
  target: number | null;
  load: Load | null;
  fetch: Load | null;
}

export const isResting = ({ cell, home, target, load }: Trip): boolean =>
  cell === home && target === null && !load;

// Values are replaced and never mutated, so a snapshot may share them.

export const Name = trait(() => ({ value: '' }));
export const Position = trait(() => ({ x: 0, y: 0 }));
/** `calledAt` is the tick at which a carrier last set out for it. */
export const Building = trait(() => ({ kind: '', calledAt: 0 }));
export const Storage = trait(() => ({ goods: NOTHING, capacity: 0 }));
export const Warehouse = trait();
/** How many of a warehouse's carriers are out. */
export const Crew = trait(() => ({ out: 0 }));
export const Producer = trait(() => ({ progress: 0 }));
export const Housing = trait((): Household => ({ people: 0, meal: 0, growth: 0 }));
/** What is wrong at this moment. It earns a `Badge` if it does not pass with the next carrier. */
export const Snag = trait((): Trouble & { since: number } => ({ problem: 'starved', good: '', since: 0 }));
export const Badge = trait((): Trouble => ({ problem: 'starved', good: '' }));
export const Carrier = trait(() => ({}) as Trip);

export const Scenario = trait(() => FIRST_LANDING);
export const Treasury = trait(() => ({ gold: 0 }));
/** Gold a minute coming in and going out. */
export const Budget = trait(() => ({ tax: 0, upkeep: 0 }));
export const Accounts = trait(() => ({ change: 0, debtTicks: 0 }));
export const Settlement = trait(() => ({ population: 0, goal: 0, status: 'ongoing' as Status }));
export const GameClock = trait(() => ({ tick: 0, speed: 1, paused: true }));
/** Game time that has passed but is not yet a whole tick. */
export const Backlog = trait(() => ({ ms: 0 }));
export const Builder = trait(() => ({ kind: null as string | null }));
/** Buildings that are laid out, in the order in which they will go up. */
export const Plans = trait(() => ({ queue: [] as Placement[] }));
/** Whether the chosen kind is planned rather than built, and the plan that is being moved. */
export const Drafting = trait(() => ({ isPlanning: false, lifted: null as Placement | null }));
/** Taken while the pointer or the focus is on Demolish, which then shows the building that it means. */
export const Aim = trait(() => ({ isTaken: false }));
/** `trend` is how far `totals` have moved since the oldest of the `samples`. */
export const Stock = trait(() => ({ totals: NOTHING, trend: NOTHING, samples: [] as Goods[] }));
/** Where every good came from and went. `demolished` includes loads that building work made carriers drop. */
export const Ledger = trait(() => ({ made: NOTHING, consumed: NOTHING, demolished: NOTHING }));
export const NameCounter = trait((): Readonly<Record<string, number>> => ({}));
