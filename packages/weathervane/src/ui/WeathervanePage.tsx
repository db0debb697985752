import { currentRound } from '@parlour/play';
import {
  CommandButton,
  GameFrame,
  HistoryButtons,
  lazyPart,
  Stat,
  savedGamePage,
  type SavedGame,
} from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { history } from '../ecs/history.ts';
import { Score } from '../ecs/traits.ts';
import type { Level } from '../rules/level.ts';
import { formatBoard } from '../rules/text.ts';
import { COMPASS } from '../rules/words.ts';
import { keymap } from './keys.ts';
import { savedGame } from './savedGame.ts';
import { usePlay } from './usePlay.ts';
import { Village } from './Village.tsx';
import { WinBanner } from './WinBanner.tsx';

const Rules = lazyPart(() => import('./Rules.tsx'));
const Levels = lazyPart(() => import('./Levels.tsx'));

function Game({ game }: { game: SavedGame<Level> }): ReactNode {
  const world = useWorld();
  const played = useTrait(world, history.Played);
  const score = useTrait(world, Score);
  const play = usePlay(game);
  if (!played || !score) return null;
  const level = currentRound(played).setup;

  return (
    <GameFrame
      title="Weathervane"
      subtitle={level.name}
      className="weathervane"
      keymap={keymap}
      handlers={play.handlers}
      help={<Rules />}
      levels={(close) => <Levels currentId={level.id} play={play} close={close} />}
      share={() => ({ board: formatBoard(level) })}
      alert={game.alert}
      brief={
        level.lesson ?? 'Bring every vane onto the wind. Arrows show which vanes each one drags with it.'
      }
      banner={
        <WinBanner
          isLevel={level.id !== undefined}
          day={game.day}
          fewest={level.unproved ? undefined : level.solution.length}
        />
      }
      stats={
        <>
          <Stat label="Moves">{score.moves}</Stat>
          <Stat label="Par">{score.par}</Stat>
          <Stat label="Wind">{COMPASS[level.target]}</Stat>
        </>
      }
      controls={
        <>
          {play.progress}
          <HistoryButtons />
          <CommandButton command="hint" icon="hint">
            Hint
          </CommandButton>
        </>
      }
    >
      <Village onTurn={play.turn} />
    </GameFrame>
  );
}

export default savedGamePage(savedGame, Game);
