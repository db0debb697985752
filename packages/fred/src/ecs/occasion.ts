import { isContest, runIndex, type Game } from '../rules/index.ts';

// oxfmt-ignore
export type Occasion =
  | 'greeting' | 'start' | 'early' | 'middle' | 'late' | 'record' | 'beaten' | 'cheat'
  | 'slip' | 'resume' | 'sympathy' | 'triumph' | 'surrender' | 'duel' | 'verdict';

/** What Fred has to remark on after a move, if anything. `best` is the record before this run. */
export function occasionOf(before: Game, { setup, turn, runs }: Game, best: number): Occasion | undefined {
  const seat = runIndex(setup.mode, before.turn.seat);
  const { score } = runs[seat];
  const mark = setup.toBeat ?? best;
  if (turn.event === 'stepped' || turn.event === 'skipped') return undefined;
  if (turn.stage === 'over' && isContest(setup.mode)) return 'verdict';
  if (setup.mode === 'duel') return 'duel';

  switch (turn.event) {
    case 'repeated': {
      const passesMark = mark > 0 && before.runs[seat].score <= mark && score > mark;
      if (passesMark) return setup.toBeat ? 'beaten' : 'record';
      if (score < 5) return 'early';
      return score < 10 ? 'middle' : 'late';
    }
    case 'lost':
      return score > Math.max(mark, 3) ? 'triumph' : 'sympathy';
    case 'completed':
      return 'surrender';
    case 'cheated':
      return 'cheat';
    case 'slipped':
      return 'slip';
    case 'resumed':
      return 'resume';
    default:
      return 'start';
  }
}
