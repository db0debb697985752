import { InputError } from './input.ts';
import type { Seed } from './random.ts';
import { listOf } from './words.ts';

export interface GenerateRequest {
  size?: number;
  difficulty?: string;
  /** One of the command's `styles`. */
  style?: string;
  seed: Seed;
}

export const SEVERAL_BOARDS = 'The input holds more than one board: give one at a time.';

export function difficultyAmong<Name extends string>(known: readonly Name[], given: string): Name {
  const difficulty = known.find((name) => name === given.toLowerCase());
  if (difficulty) return difficulty;
  throw new InputError(`Unknown difficulty ${JSON.stringify(given)}: choose ${listOf(known, 'or')}.`);
}

/** The seeds of a batch. The first is the seed itself, and so gives the board that Levels makes from it. */
export const seedAt = (seed: string, index: number): string => (index === 0 ? seed : `${seed}/${index}`);

/**
 * How a game serves `parlour solve` and `parlour generate`. An answer is printed as it is under
 * `--json`. Solving and generating throw an `InputError` for what they cannot do.
 */
export interface GameCommand<Answer extends { board: string } = { board: string }> {
  /** For `--help`: what `--size` counts, and the difficulties. */
  usage: string;
  /** What `--style` may name, in lower case. The command refuses any other before `generate` runs. */
  styles?: readonly string[];
  solve(text: string): Answer;
  /** Whether the input is for `solvePicture`. It may be given only the input's beginning. */
  isPicture?(bytes: Uint8Array): boolean;
  solvePicture?(bytes: Uint8Array): Promise<Answer>;
  generate(request: GenerateRequest): Answer;
  /** The board and its answer, for a person at a terminal. */
  draw(answer: Answer): string;
}
