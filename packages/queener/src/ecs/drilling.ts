import { cursorActions, need, put } from '@parlour/play/ecs';
import { createActions, trait } from 'koota';
import type { Cell } from '../rules/board.ts';
import { cellsOf, nearestAnswer, type Advice } from '../rules/coach/advice.ts';
import type { Drill } from '../rules/coach/drill.ts';
import { history } from './actions.ts';
import { coach } from './squares.ts';

/** An example is worked for the player. A drill is `clean` until a wrong mark or a hint makes it `helped`. */
type Stage = 'example' | 'clean' | 'helped' | 'done';

interface Practice {
  drill: Drill | null;
  stage: Stage;
  /** The drills of one lesson done cleanly in a row. */
  streak: number;
}

export const Drilling = trait((): Practice => ({
  drill: null,
  stage: 'example',
  streak: 0,
}));

export type Judgement =
  | { code: 'over' | 'marked' }
  | { code: 'wrong'; cell: Cell }
  | { code: 'right'; answer: Advice; lacking: number };

export const drillActions = createActions((world) => {
  const played = history.actions(world);
  const answers = (): Advice[] => need(world, Drilling).drill?.answers ?? [];
  /** The first move lays the position out, and the rest are the player's. */
  const found = (): Cell[] =>
    played
      .round()
      .moves.slice(1)
      .flatMap(({ cells }) => cells);

  function noteHelp(): void {
    const now = need(world, Drilling);
    if (now.stage === 'clean') put<Practice>(world, Drilling, { ...now, stage: 'helped', streak: 0 });
  }

  return {
    setOut(drill: Drill, isExample: boolean): void {
      const before = world.get(Drilling);
      played.load(history.opening(drill.setup));
      played.play({ type: 'lay', cells: [...drill.marks.queens], crosses: [...drill.marks.crosses] });
      coach.show(world, null);
      cursorActions(world).setCursor(0);
      // To pass over a drill is not to have done it.
      const streak = !isExample && before?.stage === 'done' ? before.streak : 0;
      put<Practice>(world, Drilling, { drill, stage: isExample ? 'example' : 'clean', streak });
    },

    /** Marks cells if the lesson's deduction decides them all, and otherwise none. */
    answer(cells: readonly Cell[]): Judgement {
      const now = need(world, Drilling);
      if (now.stage === 'example' || now.stage === 'done') return { code: 'over' };
      const open = cells.filter((cell) => played.state().marks[cell] === 'empty');
      if (open.length === 0) return { code: 'marked' };
      const wrong = open.find((cell) => !answers().some((answer) => cellsOf(answer).includes(cell)));
      if (wrong !== undefined) {
        noteHelp();
        return { code: 'wrong', cell: wrong };
      }
      played.play({ type: answers()[0].place === null ? 'cross' : 'queen', cells: open });
      const nearest = nearestAnswer(answers(), found());
      if (nearest.lacking === 0)
        put<Practice>(world, Drilling, {
          ...now,
          stage: 'done',
          streak: now.stage === 'clean' ? now.streak + 1 : 0,
        });
      return { code: 'right', ...nearest };
    },

    hint(): Advice {
      noteHelp();
      return nearestAnswer(answers(), found()).answer;
    },
  };
});
