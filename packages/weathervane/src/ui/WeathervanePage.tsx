import { CommandButton, gamePage, HistoryButtons, PuzzleFrame, Stat, type Session } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Score } from '../ecs/traits.ts';
import type { Level } from '../rules/level.ts';
import { COMPASS } from '../rules/words.ts';
import { weathervane } from './game.ts';
import { useHandlers } from './handlers.ts';
import { Result } from './Result.tsx';
import { Rules } from './Rules.tsx';
import type { Solver } from './solver.worker.ts';
import { Village } from './Village.tsx';

function Game({ session }: { session: Session<Level, Solver> }): ReactElement {
  const moves = useTrait(useWorld(), Score)?.moves;
  const { handlers, turn } = useHandlers();
  const { par, target } = session.setup;
  return (
    <PuzzleFrame
      session={session}
      className="weathervane"
      handlers={handlers}
      help={<Rules />}
      banner={<Result session={session} />}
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
          <CommandButton command="hint" icon="hint">
            Hint
          </CommandButton>
        </>
      }
    >
      <Village onTurn={turn} />
    </PuzzleFrame>
  );
}

export default gamePage(weathervane, Game);
