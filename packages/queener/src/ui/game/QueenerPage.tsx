import { t } from '@lingui/core/macro';
import { queryOf } from '@parlour/play';
import { gamePage, lazyPart, PuzzleFrame, useStore, type Session } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Status } from '../../ecs/traits.ts';
import { readCredits } from '../../rules/credits.ts';
import type { Setup } from '../../rules/play/game.ts';
import { useImport } from '../library/useImport.tsx';
import type { Solver } from '../solver.worker.ts';
import { view } from '../view.ts';
import { Controls, Offers, Tools } from './Controls.tsx';
import { useHandlers } from './handlers.ts';
import { PlayTable } from './PlayTable.tsx';
import { boardText } from './questions.ts';
import { preferences } from './saves.ts';
import { Result, Stats } from './Standing.tsx';
import { useClock } from './useClock.ts';
import { describeHeading, GOAL } from './words.ts';

const Menu = lazyPart(() => import('./Menu.tsx'));
const Rules = lazyPart(() => import('./Rules.tsx'));
const MoreLevels = lazyPart(() => import('./MoreLevels.tsx'));

/** A board that was begun before is resumed as it was saved, but goes by the link that it is open by. */
function credited({ setup, params }: Session<Setup, Solver>): Setup {
  if (!params.has('board')) return setup;
  return { ...setup, credits: { ...setup.credits, ...readCredits(params, setup.solution.length) } };
}

function Game({ session }: { session: Session<Setup, Solver> }): ReactElement {
  const world = useWorld();
  const phase = useTrait(world, Status)?.phase;
  const { autoCross } = useStore(preferences);
  const play = useHandlers(session);
  const importer = useImport((text) => (reader) => reader.read(queryOf({ board: text })), play.bring);
  const setup = credited(session);
  const shown = { ...play.session, setup };
  useClock();

  return (
    <>
      <PuzzleFrame
        session={shown}
        subtitle={describeHeading(session.name, setup)}
        className="queener"
        handlers={{ ...play.handlers, import: importer.open }}
        help={<Rules />}
        moreLevels={(close) => <MoreLevels session={shown} close={close} />}
        zoomable
        alert={importer.alert ?? session.alert}
        brief={phase === 'playing' && t`${GOAL} Tap or drag for an X, and twice for a queen.`}
        banner={<Result session={session} />}
        stats={<Stats setup={setup} />}
        boardText={() => boardText(world)}
        notes={<Offers isBrought={setup.brought} />}
        palette={<Tools />}
        controls={<Controls />}
        menu={<Menu chooseMode={play.chooseMode} />}
      >
        <PlayTable gestures={play.gestures} setup={setup} autoCross={autoCross} />
      </PuzzleFrame>
      {importer.dialog}
    </>
  );
}

export default gamePage(view, Game);
