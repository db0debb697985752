import { t } from '@lingui/core/macro';
import { Verdict } from '@parlour/play/session';
import {
  CommandButton,
  gamePage,
  HistoryButtons,
  lazyPart,
  PuzzleFrame,
  ResultBanner,
  Stat,
  type Session,
} from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { vaneActions } from '../ecs/actions.ts';
import { Score } from '../ecs/traits.ts';
import type { Level } from '../rules/level.ts';
import { COMPASS, winLineFor } from '../words/rules.ts';
import { useHandlers } from './handlers.ts';
import { MOST_ON_SQUARE } from './plan.ts';
import type { Solver } from './solver.worker.ts';
import { view } from './view.ts';
import { Village } from './Village.tsx';
import { describeBoard } from './words.ts';

function Result({ session }: { session: Session<Level, Solver> }): ReactNode {
  const score = useTrait(useWorld(), Score);
  const { result, stands, isSpoiled } = useTrait(useWorld(), Verdict) ?? Verdict.schema();
  if (!score?.won || !result) return null;
  const { moves, perfect } = score;
  const { par, solution, unproved } = session.setup;
  const helped = isSpoiled || stands ? t`Solved, with help` : t`Solved, with a hint`;
  return (
    <ResultBanner
      session={session}
      title={result.assisted ? helped : result.perfect ? t`A perfect game` : t`Solved`}
    >
      <p>{winLineFor(moves, par)}</p>
      {!unproved && !perfect && <p className="text-muted">{t`It can be done in ${solution.length}.`}</p>}
    </ResultBanner>
  );
}

const Door = lazyPart(() => import('./editor/Door.tsx'));
const Rules = lazyPart(() => import('./Rules.tsx'));

function Game({ session }: { session: Session<Level, Solver> }): ReactElement {
  const moves = useTrait(useWorld(), Score)?.moves;
  const { state } = useActions(vaneActions);
  const { handlers, move, inspect } = useHandlers();
  const { par, target, links } = session.setup;
  return (
    <PuzzleFrame
      session={session}
      className={links.length > MOST_ON_SQUARE ? 'weathervane weathervane-large' : 'weathervane'}
      handlers={handlers}
      help={<Rules />}
      moreLevels={(close) => <Door session={session} close={close} />}
      boardText={() => describeBoard(state())}
      cellNumbered={(numbers) => (numbers.length === 1 ? numbers[0] - 1 : undefined)}
      banner={<Result session={session} />}

      stats={
        <>
          <Stat label={t`Moves`}>{moves}</Stat>
          <Stat label={t`Par`}>{par}</Stat>
          <Stat label={t`Wind`}>{COMPASS[target]}</Stat>
        </>
      }
      controls={
        <>
          <HistoryButtons />
          <CommandButton command="hint" />
          {links.some(({ length }) => length > 0) && (
            <CommandButton command="settle" icon="check">
              {t`Settle`}
            </CommandButton>
          )}
        </>
      }
    >
      <Village move={move} inspect={inspect} />
    </PuzzleFrame>
  );
}

export default gamePage(view, Game);
