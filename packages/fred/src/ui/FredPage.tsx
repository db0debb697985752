import { capitalised } from '@parlour/play';
import { GameFrame, lazyPart, Stat, savedGamePage, useStore } from '@parlour/ui';
import { useActions } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { fredActions } from '../ecs/actions.ts';
import { challengeFrom, isSolo } from '../rules/index.ts';
import { bestOf, progress } from './bests.ts';
import { Conductor } from './Conductor.tsx';
import { keymapFor } from './keys.ts';
import { Brief } from './panel/Brief.tsx';
import { Result } from './panel/Result.tsx';
import { Switches } from './panel/Switches.tsx';
import { linkedLights } from './records.ts';
import { savedGame } from './savedGame.ts';
import { Toy } from './toy/Toy.tsx';
import { useGame } from './useGame.ts';
import { useHandlers } from './useHandlers.ts';
import { useKeyCaps } from './useKeyCaps.ts';

const Rules = lazyPart(() => import('./panel/Rules.tsx'));
const Bests = lazyPart(() => import('./panel/Bests.tsx'));
const RoomLights = lazyPart(() => import('./lights/RoomLights.tsx'));

function Table({ game: { alert } }: { game: { alert: ReactNode } }): ReactElement {
  const game = useGame();
  const { mode, level, toBeat } = game.setup;
  const isChallenge = toBeat !== undefined;
  const isOver = game.turn.stage === 'over';
  const caps = useKeyCaps(level);
  const best = bestOf(useStore(progress), game.setup);
  const { hold, pause } = useActions(fredActions);
  const lights = useStore(linkedLights);

  return (
    <GameFrame
      title="Fabulous Fred"
      subtitle={`${capitalised(mode)}${isChallenge ? ' challenge' : ''}, ${level}`}
      className="fred"
      keymap={keymapFor(level)}
      handlers={useHandlers(caps)}
      help={<Rules />}
      onCover={() => hold() === 'sequence' && pause()}
      levelsTitle="Records"
      levels={isChallenge ? undefined : (close) => <Bests onChosen={close} />}
      share={isSolo(mode) ? () => ({ board: challengeFrom(game) }) : undefined}
      stats={isChallenge ? <Stat label="To beat">{toBeat}</Stat> : <Stat label="Best">{best}</Stat>}
      brief={!isOver && <Brief setup={game.setup} />}
      banner={isOver && <Result />}
      controls={<Switches setup={game.setup} />}
      alert={
        <>
          {alert}
          {lights && <RoomLights lights={lights} />}
        </>
      }
    >
      <Toy caps={caps} />
      <Conductor caps={caps} />
    </GameFrame>
  );
}

export default savedGamePage(savedGame, Table);
