import { gamePage, PuzzleFrame, type Session } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Status } from '../../ecs/traits.ts';
import { readCredits } from '../../rules/credits.ts';
import type { Setup } from '../../rules/play/game.ts';
import { frameClassFor } from '../board/Table.tsx';
import { useImport } from '../library/useImport.tsx';
import type { Solver } from '../solver.worker.ts';
import { useClock } from './clock.ts';
import { Controls } from './Controls.tsx';
import { queener } from './game.ts';
import { useHandlers } from './handlers.ts';
import { MoreLevels } from './MoreLevels.tsx';
import { PlayTable } from './PlayTable.tsx';
import { Result } from './Result.tsx';
import { Rules } from './Rules.tsx';
import { Stats } from './Stats.tsx';
import { describeHeading, GOAL } from './words.ts';

/** A board that was begun before is resumed as it was saved, but goes by the link that it is open by. */
function credited({ setup, params }: Session<Setup, Solver>): Setup {
  if (!params.has('board')) return setup;
  return { ...setup, credits: { ...setup.credits, ...readCredits(params, setup.solution.length) } };
}

function Game({ session }: { session: Session<Setup, Solver> }): ReactElement {
  const phase = useTrait(useWorld(), Status)?.phase;
  const play = useHandlers(session);
  const importer = useImport((text) => (solver) => solver.open(text), play.bring);
  const setup = credited(session);
  const shown = { ...play.session, setup };
  useClock();

  return (
    <>
      <PuzzleFrame
        session={shown}
        subtitle={describeHeading(session.name, setup)}
        className={frameClassFor(setup.solution.length)}
        handlers={{ ...play.handlers, import: importer.open }}
        help={<Rules />}
        moreLevels={(close) => <MoreLevels session={shown} close={close} />}
        zoomable
        alert={importer.alert ?? session.alert}
        brief={phase === 'playing' && `${GOAL} Click or drag for an X; double-click for a queen.`}
        banner={<Result session={session} />}
        stats={<Stats setup={setup} />}
        controls={<Controls play={play} isBrought={setup.brought} />}
      >
        <PlayTable gestures={play.gestures} setup={setup} />
      </PuzzleFrame>
      {importer.dialog}
    </>
  );
}

export default gamePage(queener, Game);
