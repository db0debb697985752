import { gamePage, lazyPart, PuzzleFrame, Stat, useStore, type Session } from '@parlour/ui';
import { useActions } from 'koota/react';
import type { ReactElement } from 'react';
import { fredActions } from '../ecs/actions.ts';
import { challengeFrom, isSolo, type Setup } from '../rules/index.ts';
import { bestOf, progress } from './bests.ts';
import { Conductor } from './Conductor.tsx';
import { fabulousFred } from './game.ts';
import { useHandlers } from './handlers.ts';
import { keymapFor } from './keys.ts';
import { Bests } from './panel/Bests.tsx';
import { Brief } from './panel/Brief.tsx';
import { Switches } from './panel/Switches.tsx';
import { linkedLights } from './records.ts';
import { Result } from './Result.tsx';
import { Rules } from './Rules.tsx';
import { Toy } from './toy/Toy.tsx';
import { useKeyCaps } from './useKeyCaps.ts';
import { usePlay } from './usePlay.ts';
import { useTurn } from './views.ts';

const RoomLights = lazyPart(() => import('./lights/RoomLights.tsx'));

function Table({ session }: { session: Session<Setup> }): ReactElement {
  const { setup } = session;
  const { mode, level, toBeat } = setup;
  const isOver = useTurn().stage === 'over';
  const caps = useKeyCaps(level);
  const best = bestOf(useStore(progress), setup);
  const { game, hold } = useActions(fredActions);
  const { pause } = usePlay();
  const lights = useStore(linkedLights);

  return (
    <PuzzleFrame
      session={session}
      className="fred"
      keymap={keymapFor(level)}
      handlers={useHandlers(caps)}
      help={<Rules />}
      onCover={() => hold() === 'sequence' && pause()}
      levelsTitle="Records"
      levels={(close) => <Bests session={session} close={close} />}
      share={isSolo(mode) ? () => ({ board: challengeFrom(game()) }) : undefined}
      stats={toBeat === undefined ? <Stat label="Best">{best}</Stat> : <Stat label="To beat">{toBeat}</Stat>}
      brief={!isOver && <Brief setup={setup} />}
      banner={<Result />}
      controls={<Switches session={session} />}
      alert={
        <>
          {session.alert}
          {lights && <RoomLights lights={lights} />}
        </>
      }
    >
      <Toy caps={caps} onReset={() => void session.handlers.restart?.({ held: false })} />
      <Conductor caps={caps} />
    </PuzzleFrame>
  );
}

export default gamePage(fabulousFred, Table);
