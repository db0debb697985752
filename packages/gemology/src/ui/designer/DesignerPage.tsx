import { t } from '@lingui/core/macro';
import { isInputError } from '@parlour/play';
import { causeOf } from '@parlour/play/words';
import {
  Alert,
  CommandButton,
  GameFrame,
  GameWorld,
  Icon,
  lazyPart,
  readingsOf,
  useStore,
} from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { Brush, EMPTY_LAYOUT } from '../../ecs/layout.ts';
import { readBoard } from '../../ecs/sockets.ts';
import { readDesign, type Design } from '../../rules/text/design.ts';
import { fieldsOf } from '../../rules/text/query.ts';
import { explain } from '../../words/faults.ts';
import { DESIGNER, GAME, HALL } from '../hall/place.ts';
import { useCatchUp } from '../hall/post/catchUp.ts';
import { isInHall } from '../hall/post/listing.ts';
import { sectionsOf } from '../table/reading.ts';
import { Tray } from '../table/standing.tsx';
import { TableScene, useIsLarge } from '../table/TableScene.tsx';
import { benchRecord, designOf, isSolved, linkToTest, stepOf, testOf, useBenchListing } from './bench.ts';
import { useEditMode, useSolveMode } from './modes.tsx';
import { startDesign } from './stages.ts';
import { useBenchWorld } from './useBenchWorld.ts';
import { describeStep } from './words.ts';
import './designer.css';

function readSearch(search: string): { design?: Design; problem?: string } {
  const [params] = readingsOf(search);
  if (!params.has('board')) return {};
  try {
    return { design: readDesign(`?${params}`) };
  } catch (error) {
    if (isInputError(error)) return { problem: causeOf(error, explain) };
    throw error;
  }
}

const dropLink = (): void => navigate(location.pathname, { replace: true });

/** Takes up the layout in a `?board=` link, once, so that a reload keeps the edits. A bad link gives an alert. */
function useLinkedDesign(): ReactNode {
  const world = useWorld();
  const search = useSearch();
  const { design, problem } = useMemo(() => readSearch(search), [search]);
  useEffect(() => {
    if (!design || location.search === '') return;
    startDesign(world, design);
    dropLink();
  }, [world, design]);
  return problem && <Alert onDismiss={dropLink}>{t`That link could not be opened. ${problem}`}</Alert>;
}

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
      title={t`Gem designer`}
      subtitle={describeStep(step, title)}
      className={isPainting ? 'gemology gemology-painting' : 'gemology'}
      exit={{ label: t`Gemology`, to: GAME }}
      handlers={{ ...handlers, next: () => startDesign(world, EMPTY_LAYOUT) }}
      help={<Guide />}
      levelsTitle={t`Drafts`}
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
      share={() => (isOffered ? linkToTest(testOf(bench), listing) : fieldsOf(design))}
      sharePath={isOffered ? GAME : DESIGNER}
      zoomable={isLarge}
      alert={alert}
      stats={
        <>
          {stat}
          <Tray />
        </>
      }
      restartLabel={t`Reset`}
      boardText={() => sectionsOf(readBoard(world))}
      menu={
        <>
          {menu}
          <CommandButton command="next">{t`New design`}</CommandButton>
          <Link href={HALL} className="button button-plain">
            <Icon name="star" /> {t`The hall`}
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
