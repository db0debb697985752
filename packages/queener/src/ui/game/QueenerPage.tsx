import { t } from '@lingui/core/macro';
import { queryOf } from '@parlour/play';
import { SCRATCH } from '@parlour/play/session';
import {
  Button,
  ContestContext,
  Dialog,
  forgetMessages,
  gamePage,
  lazyPart,
  PuzzleFrame,
  useStore,
  type Session,
} from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { use, useState, type ReactElement } from 'react';
import { Status } from '../../ecs/traits.ts';
import { parseBoard } from '../../rules/board.ts';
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
import { describeGoal, describeHeading } from './words.ts';

const Menu = lazyPart(() => import('./Menu.tsx'));
const Options = lazyPart(() => import('./Options.tsx'));
const Rules = lazyPart(() => import('./Rules.tsx'));
const MoreLevels = lazyPart(() => import('./MoreLevels.tsx'));

/** A board that was begun before is resumed as it was saved, but goes by the link that it is open by. */
function credited({ setup, params }: Session<Setup, Solver>): Setup {
  const credits = params.has('board') ? readCredits(params, parseBoard(setup.board).size) : {};
  return Object.keys(credits).length > 0 ? { ...setup, credits } : setup;
}

function Game({ session }: { session: Session<Setup, Solver> }): ReactElement {
  const world = useWorld();
  const phase = useTrait(world, Status)?.phase;
  const { autoCross } = useStore(preferences);
  const play = useHandlers(session);
  const importer = useImport((text) => (reader) => reader.read(queryOf({ board: text })), play.bring);
  const setup = credited(session);
  const shown = { ...play.session, setup };
  const [isPaused, setPaused] = useState(false);
  const contest = use(ContestContext);
  // A race is timed by its server.
  const canPause = !contest?.isRace && phase !== 'won';
  useClock(setup.board, session.slot, isPaused || session.slot === SCRATCH);

  function pause(): void {
    forgetMessages();
    setPaused(true);
  }

  return (
    <>
      <PuzzleFrame
        session={shown}
        subtitle={describeHeading(session.name, setup)}
        className="queener"
        handlers={{ ...play.handlers, import: importer.open, pause: canPause ? pause : undefined }}
        help={<Rules setup={setup} />}
        moreLevels={(close) => <MoreLevels session={shown} close={close} />}
        zoomable
        alert={importer.alert ?? session.alert}
        brief={phase === 'playing' && t`${describeGoal(setup)} Tap or drag for an X, and twice for a queen.`}
        banner={<Result session={session} />}
        stats={<Stats setup={setup} />}
        boardText={isPaused ? undefined : () => boardText(world)}
        notes={<Offers isBrought={setup.brought && !contest?.isRace} />}
        palette={<Tools isEasy={setup.difficulty === 'easy' && !setup.brought} />}
        controls={<Controls canPause={canPause} />}
        menu={<Menu canPause={canPause} />}
        moreMenu={<Options chooseMode={play.chooseMode} />}
      >
        {isPaused ? (
          <div className="scene queener-scene queener-cloth" />
        ) : (
          <PlayTable gestures={play.gestures} setup={setup} autoCross={autoCross} />
        )}
      </PuzzleFrame>
      {importer.dialog}
      {isPaused && (
        <Dialog small title={t`Paused`} onClose={() => setPaused(false)}>
          <Button
            look="primary"
            className="w-full"
            data-autofocus
            onClick={() => setPaused(false)}
          >{t`Resume`}</Button>
        </Dialog>
      )}
      {play.offer && (
        <Dialog small title={t`Replace your marks?`} describedBy="offered-marks" onClose={play.offer.decline}>
          <p id="offered-marks">{t`This board has marks that the picture lacks. Taking the picture’s counts as help.`}</p>
          <div className="mt-3 flex flex-wrap gap-2 *:flex-auto">
            <Button look="primary" data-autofocus onClick={play.offer.decline}>{t`Keep my marks`}</Button>
            <Button onClick={play.offer.accept}>{t`Use the picture’s`}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export default gamePage(view, Game);
