import { capitalised } from '@parlour/play';
import { CommandButton, GameFrame, GameWorld, Icon, useStore } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { Brush, EMPTY_LAYOUT } from '../../ecs/layout.ts';
import { DESIGNER, GAME, HALL } from '../hall/addresses.ts';
import { useOpenDesignId } from '../hall/closeDesign.ts';
import { TableScene, useIsLarge } from '../table/TableScene.tsx';
import { Tray } from '../table/Tray.tsx';
import { benchRecord, designOf, linkOf, testOf } from './bench.ts';
import { DraftsSheet } from './DraftsSheet.tsx';
import { Guide } from './Guide.tsx';
import { useEditMode, useSolveMode } from './modes.tsx';
import { startDesign } from './stages.ts';
import { useBenchWorld } from './useBenchWorld.ts';
import { useLinkedDesign } from './useLinkedDesign.tsx';
import './designer.css';

function Designer(): ReactNode {
  const world = useWorld();
  const bench = useStore(benchRecord);
  useBenchWorld(bench);
  const alert = useLinkedDesign();
  const [editing, solving] = [useEditMode(bench), useSolveMode(bench)];
  const isPainting = useTrait(world, Brush)?.paint !== undefined && editing;
  const isLarge = useIsLarge();
  const designId = useOpenDesignId(bench.board);
  const held = editing ?? solving;
  if (!held) return null;

  const { board, stat, scene, handlers, controls, ...mode } = held;
  const design = designOf(bench, board);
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
      share={() => (isOpen ? linkOf(testOf(bench), designId) : linkOf(design))}
      sharePath={isOpen ? GAME : DESIGNER}
      zoomable={isLarge}
      alert={alert}
      stats={
        <>
          {stat}
          <Tray />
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
