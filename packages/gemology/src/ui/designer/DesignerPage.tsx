import { capitalised } from '@parlour/play';
import { CommandButton, GameFrame, GameWorld, Icon, lazyPart, Stat, useStore } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { Brush, EMPTY_LAYOUT } from '../../ecs/layout.ts';
import { readBoard } from '../../ecs/sockets.ts';
import { formatBoard, gemsOf } from '../../rules/index.ts';
import { DESIGNER, GAME, HALL } from '../hall/addresses.ts';
import { useOpenDesignId } from '../hall/closeDesign.ts';
import { isLarge, TableScene } from '../table/TableScene.tsx';
import { Tray } from '../table/Tray.tsx';
import { benchRecord, designOf, queryOf, testOf } from './bench.ts';
import { useEditMode, useSolveMode } from './modes.tsx';
import { startDesign } from './stages.ts';
import { useBenchWorld } from './useBenchWorld.ts';
import { useLinkedDesign } from './useLinkedDesign.tsx';
import './designer.css';

const Guide = lazyPart(() => import('./Guide.tsx'));
const DraftsSheet = lazyPart(() => import('./DraftsSheet.tsx'));

function Designer(): ReactNode {
  const world = useWorld();
  const bench = useStore(benchRecord);
  const held = useBenchWorld(bench);
  const alert = useLinkedDesign();
  const modes = { layout: useEditMode(bench), trial: useSolveMode(bench) };
  const isPainting = useTrait(world, Brush)?.paint !== undefined && held === 'layout';
  const designId = useOpenDesignId(bench.board);
  if (!held) return null;

  const { stat, scene, handlers, controls, ...mode } = modes[held]();
  const board = readBoard(world);
  const design = designOf(bench, held === 'layout' ? formatBoard(board) : bench.board);
  const isOpen = bench.stage === 'open';

  return (
    <GameFrame
      {...mode}
      title="Gem designer"
      subtitle={`${capitalised(bench.stage)}: ${design.title || 'untitled'}`}
      className={isPainting ? 'gemology gemology-painting' : 'gemology'}
      exit={{ label: 'Gemology', to: GAME }}
      handlers={{ ...handlers, next: () => startDesign(world, EMPTY_LAYOUT) }}
      help={<Guide />}
      levelsTitle="Drafts"
      levels={(close) => (
        <DraftsSheet
          design={design}
          isOpen={isOpen}
          onStart={(other) => {
            close();
            startDesign(world, other);
          }}
        />
      )}
      share={() => (isOpen ? queryOf(testOf(bench), designId) : queryOf(design))}
      sharePath={isOpen ? GAME : DESIGNER}
      zoomable={isLarge(board)}
      alert={alert}
      stats={
        <>
          {stat}
          <Stat label="Gems">{gemsOf(board).length}</Stat>
          <Tray board={board} />
        </>
      }
      controls={
        <>
          {controls}
          <CommandButton command="next">New design</CommandButton>
          <Link href={HALL} className="button button-plain">
            <Icon name="star" /> The hall
          </Link>
        </>
      }
    >
      <TableScene {...scene} />
    </GameFrame>
  );
}

export default function DesignerPage(): ReactElement {
  return (
    <GameWorld>
      <Designer />
    </GameWorld>
  );
}
