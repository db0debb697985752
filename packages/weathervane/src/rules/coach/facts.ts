/** The coach's deductions, from the easiest to the hardest. */
export const RULES = ['lone', 'compare', 'parity', 'loop', 'cheaper'] as const;

export type Rule = (typeof RULES)[number];

/** What is known part of the way through an argument. */
export interface Knowledge {
  /** For each vane, the steps that it is short. */
  short: number[];
  /** For each vane, its movers that may still need turning. */
  movers: number[][];
  /** Each vane's further turns come in multiples of this. At 8 it needs none. */
  unit: number[];
}

/** A claim that `vane` takes `turns` more turns, which the vanes in `evidence` show. */
export interface Claim {
  vane: number;
  turns: number;
  evidence: number[];
}

/** One count that a guessed vane could take, and what all the turns then come to. */
export interface Way {
  turns: number;
  total: number;
}

/** `trail` is a guess, and then each count that it forces. */
export type Deduction = Claim &
  (
    | { rule: 'lone' | 'compare' }
    | { rule: 'parity'; unit: number }
    | { rule: 'loop'; trail: Claim[]; closer: number; miss: number; fits: number[] }
    | { rule: 'cheaper'; trail: Claim[]; ways: Way[] }
  );

/** One thing to say and show. `resting` lists the movers of its evidence that are known to need no turns. */
export type Step = { resting: number[] } & (
  | Deduction
  | (Claim & { rule: 'suppose' | 'follow' })
  | (Claim & { rule: 'solver'; total: number; shortest: boolean })
);

export interface Advice {
  /** The argument. Its last step names the vane to turn. */
  steps: Step[];
  /** The steps that each vane was short when it was given. */
  short: number[];
  /** The vane has been turned so often that these turns take it full circle. */
  isOvershot: boolean;
}
