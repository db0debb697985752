import { CommandButton, GameFrame, GameWorld, Icon, lazyPart, useStore } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { Brush, EMPTY_LAYOUT } from '../../ecs/layout.ts';
import { readBoard } from '../../ecs/sockets.ts';
import { DESIGNER, GAME, HALL } from '../hall/addresses.ts';
import { isInHall } from '../hall/listing.ts';
import { useCatchUp } from '../hall/useCatchUp.ts';
import { sectionsOf } from '../table/reading.ts';
import { TableScene, useIsLarge } from '../table/TableScene.tsx';
import { Tray } from '../table/Tray.tsx';
import {
  benchRecord,
  designOf,
  isSolved,
  linkOf,
  linkToTest,
  stepOf,
  testOf,
  useBenchListing,
} from './bench.ts';
import { useEditMode, useSolveMode } from './modes.tsx';
import { startDesign } from './stages.ts';
import { useBenchWorld } from './useBenchWorld.ts';
import { useLinkedDesign } from './useLinkedDesign.tsx';
import { describeStep } from './words.ts';
import './designer.css';

const Guide = lazyPart(() => import('./Guide.tsx'));
const DraftsSheet = lazyPart(() => import('./DraftsSheet.tsx'));

function Designer(): ReactNode {
  const world = useWorld();
  const bench = useStore(benchRecord);
  useBenchWorld(bench);
  useCatchUp();
  const listing = useBenchListing(bench);
  const alert = useLinkedDesign();
  const [editing, solving] = [useEditMode(bench, listing), useSolveMode(bench, listing)];
  const isPainting = useTrait(world, Brush)?.paint !== undefined && editing;
  const isLarge = useIsLarge();
  const held = editing ?? solving;
  if (!held) return null;

  const { board, stat, scene, handlers, menu, ...mode } = held;
  const design = designOf(bench, board);
  const step = stepOf(bench, listing);
  const isListed = isSolved(bench) && isInHall(listing);
  const isOffered = isListed || bench.stage === 'open';
  const title = (step === 'open' && listing.state === 'open' && listing.terms?.title) || design.title;

  return (
    <GameFrame
      {...mode}
      title="Gem designer"
      subtitle={describeStep(step, title)}
      className={isPainting ? 'gemology gemology-painting' : 'gemology'}
      exit={{ label: 'Gemology', to: GAME }}
      handlers={{ ...handlers, next: () => startDesign(world, EMPTY_LAYOUT) }}
      help={<Guide />}
      levelsTitle="Drafts"
      levels={(close) => (
        <DraftsSheet
          design={design}
          isOpen={isListed}
          onStart={(other) => {
            close();
            startDesign(world, other);
          }}
        />
      )}
      share={() => (isOffered ? linkToTest(testOf(bench), listing) : linkOf(design))}
      sharePath={isOffered ? GAME : DESIGNER}
      zoomable={isLarge}
      alert={alert}
      stats={
        <>
          {stat}
          <Tray />
        </>
      }
      restartLabel="Reset"
      boardText={() => sectionsOf(readBoard(world))}
      menu={
        <>
          {menu}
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
