import type { Seed } from './random.ts';

export interface GenerateRequest {
  size?: number;
  difficulty?: string;
  seed: Seed;
}

/**
 * How a game serves `parlour solve` and `parlour generate`. An answer is printed as it is under
 * `--json`. Both `solve` and `generate` throw an `InputError` for what they cannot do.
 */
export interface GameCommand<Answer extends { board: string } = { board: string }> {
  /** For `--help`: what `--size` counts, and the difficulties. */
  usage: string;
  solve(text: string): Answer;
  generate(request: GenerateRequest): Answer;
  /** The board and its answer, for a person at a terminal. */
  draw(answer: Answer): string;
}
