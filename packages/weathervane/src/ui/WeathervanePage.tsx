import {
  CommandButton,
  gamePage,
  HistoryButtons,
  lazyPart,
  PuzzleFrame,
  Stat,
  type Session,
} from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { vaneActions } from '../ecs/actions.ts';
import { Coaching, Score } from '../ecs/traits.ts';
import type { Level } from '../rules/level.ts';
import { COMPASS } from '../rules/words.ts';
import { weathervane } from './game.ts';
import { useHandlers } from './handlers.ts';
import { Result } from './Result.tsx';
import type { Solver } from './solver.worker.ts';
import { Village } from './Village.tsx';
import { describeBoard } from './words.ts';

const Rules = lazyPart(() => import('./Rules.tsx'));

function ShowWhy(): ReactNode {
  const { hint, step } = useTrait(useWorld(), Coaching) ?? Coaching.schema();
  if (!hint || hint.steps.length === 1) return null;
  return (
    <CommandButton command="explain">
      {step === hint.steps.length - 1 ? 'Show why' : 'Next step'}
    </CommandButton>
  );
}

function Game({ session }: { session: Session<Level, Solver> }): ReactElement {
  const moves = useTrait(useWorld(), Score)?.moves;
  const { state } = useActions(vaneActions);
  const { handlers, move, inspect } = useHandlers();
  const { par, target, links } = session.setup;
  return (
    <PuzzleFrame
      session={session}
      className={links.length > 8 ? 'weathervane weathervane-large' : 'weathervane'}
      handlers={handlers}
      help={<Rules />}
      boardText={() => describeBoard(state())}
      cellNumbered={(numbers) => (numbers.length === 1 ? numbers[0] - 1 : undefined)}
      banner={<Result session={session} />}
      notes={<ShowWhy />}
      stats={
        <>
          <Stat label="Moves">{moves}</Stat>
          <Stat label="Par">{par}</Stat>
          <Stat label="Wind">{COMPASS[target]}</Stat>
        </>
      }
      controls={
        <>
          <HistoryButtons />
          <CommandButton command="hint" />
          {links.some(({ length }) => length > 0) && (
            <CommandButton command="settle" icon="check">
              Settle
            </CommandButton>
          )}
        </>
      }
    >
      <Village move={move} inspect={inspect} />
    </PuzzleFrame>
  );
}

export default gamePage(weathervane, Game);
