import { currentRound } from '@parlour/play';
import { GameFrame, lazyPart, savedGamePage, type SavedGame } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { history } from '../../ecs/history.ts';
import { Status } from '../../ecs/traits.ts';
import type { Setup } from '../../rules/play/game.ts';
import { frameClassFor } from '../board/Table.tsx';
import { useImport } from '../library/useImport.tsx';
import { Controls } from './Controls.tsx';
import { keymap } from './keys.ts';
import { PlayTable } from './PlayTable.tsx';
import { ResultBanner } from './ResultBanner.tsx';
import { savedGame } from './savedGame.ts';
import { describeSetup } from './speech.ts';
import { Stats } from './Stats.tsx';
import { useClock } from './useClock.ts';
import { usePlay } from './usePlay.ts';

const Rules = lazyPart(() => import('./Rules.tsx'));
const Levels = lazyPart(() => import('./Levels.tsx'));

const BRIEF =
  'One queen in each row, column and region, and no two touching. Click or drag for an X; double-click for a queen.';

function Game({ game }: { game: SavedGame<Setup> }): ReactNode {
  const world = useWorld();
  const played = useTrait(world, history.Played);
  const phase = useTrait(world, Status)?.phase;
  const play = usePlay(game);
  const importer = useImport((text) => (solver) => solver.open(text), play.begin);
  useClock();
  if (!played || !phase) return null;
  const { setup, ledger } = currentRound(played);

  return (
    <>
      <GameFrame
        title="Queener"
        subtitle={describeSetup(setup)}
        className={frameClassFor(setup.solution.length)}
        keymap={keymap}
        handlers={{ ...play.handlers, import: importer.open }}
        help={<Rules />}
        levels={(close) => <Levels setup={setup} play={play} close={close} />}
        share={() => ({ board: setup.board })}
        zoomable
        alert={importer.alert ?? game.alert}
        brief={phase === 'playing' && BRIEF}
        banner={<ResultBanner phase={phase} setup={setup} ledger={ledger} day={game.day} />}
        stats={<Stats setup={setup} />}
        controls={
          <Controls play={play} mode={setup.mode} isHintSpent={setup.mode === 'classic' && ledger.hinted} />
        }
      >
        <PlayTable gestures={play.gestures} />
      </GameFrame>
      {importer.dialog}
    </>
  );
}

export default savedGamePage(savedGame, Game);
