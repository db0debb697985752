import { t } from '@lingui/core/macro';
import {
  announce,
  announceTravel,
  CommandButton,
  HistoryButtons,
  Icon,
  lazyPart,
  Stat,
  type GameFrameProps,
} from '@parlour/ui';
import { EditorFrame, editorPage } from '@parlour/ui/editor';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { tableActions } from '../../ecs/actions.ts';
import { Brush } from '../../ecs/layout.ts';
import { readBoard } from '../../ecs/sockets.ts';
import { Tally } from '../../ecs/traits.ts';
import type { Move } from '../../rules/moves.ts';
import { HALL } from '../hall/place.ts';
import { useCatchUp } from '../hall/post/catchUp.ts';
import type { Listing } from '../hall/post/listing.ts';
import { describeListing } from '../hall/words.ts';
import { sectionsOf } from '../table/reading.ts';
import { Tray, TroubleBanner } from '../table/standing.tsx';
import { TableScene, useIsLarge } from '../table/TableScene.tsx';
import { useSwapping } from '../useSwapping.ts';
import { describeStanding, describeTravel } from '../words.ts';
import { allowanceOf, isSolved, linkToTest, stepOf, testOf, useBenchListing, type Bench } from './bench.ts';
import { editor, type GemDesk } from './editor.ts';
import { LayoutFields, Palette } from './fields.tsx';
import { solveKeymap } from './keys.ts';
import { SolvedBanner } from './SolvedBanner.tsx';
import { acceptSolve, startSolving } from './stages.ts';
import { useBench } from './useBench.ts';
import { useEditing } from './useEditing.ts';
import { useOpening } from './useOpening.tsx';
import { describeStep } from './words.ts';
import './designer.css';

const Guide = lazyPart(() => import('./Guide.tsx'));

type Solving = Pick<GameFrameProps, 'handlers' | 'children'> & Partial<GameFrameProps>;

/** What the designer's own solve puts in the frame, if one is on the table. One frame serves, so that focus and speech carry over. */
function useSolving(bench: Bench, listing: Listing): Solving | undefined {
  const world = useWorld();
  const { handlers, gestures, onTableClick } = useSwapping({ onCleared: () => acceptSolve(world) });
  const { open, edit, dialog } = useOpening(bench, listing);
  const tally = useTrait(world, Tally);
  const actions = useActions(tableActions);
  const travelled = (move: Move | null): string =>
    move ? describeTravel(move, actions.state()) : describeStanding(actions.state());

  function restart(): void {
    actions.restart();
    announce(t`Restarted. ${travelled(null)}`, { sound: 'undo' });
  }

  return (
    tally && {
      keymap: solveKeymap,
      handlers: {
        ...handlers,
        undo: ({ held }) => announceTravel('undo', actions.undo(held), travelled),
        redo: ({ held }) => announceTravel('redo', actions.redo(held), travelled),
        restart,
        edit,
        open,
      },
      stats: (
        <>
          <Stat label={t`Swaps`}>{tally.used}</Stat>
          <Tray />
        </>
      ),
      brief: !isSolved(bench) && t`Clear the table to prove your design. Only then can the test open.`,
      banner: (
        <>
          {isSolved(bench) ? <SolvedBanner bench={bench} listing={listing} /> : <TroubleBanner />}
          {dialog}
        </>
      ),
      restartLabel: t`Reset`,
      controls: (
        <>
          <HistoryButtons restartLabel={t`Reset`} />
          <CommandButton command="edit" icon="edit">
            {t`Edit`}
          </CommandButton>
        </>
      ),
      children: <TableScene gestures={gestures} flag="stranded" onTableClick={onTableClick} />,
    }
  );
}

function Designer({ desk }: { desk: GemDesk }): ReactElement {
  const world = useWorld();
  const bench = useBench(desk);
  useCatchUp();
  const listing = useBenchListing(bench);
  const solving = useSolving(bench, listing);
  const { handlers, gestures, play } = useEditing();
  const isPainting = useTrait(world, Brush)?.paint !== undefined && !solving;
  const swaps = (bench.board === desk.sheet.board && allowanceOf(bench)) || desk.sheet.swaps;
  const sheet = solving
    ? { name: bench.title, board: bench.board, swaps: allowanceOf(bench) || undefined }
    : { ...desk.sheet, swaps };
  const step = stepOf(bench, listing);
  const title = (step === 'open' && listing.state === 'open' && listing.terms?.title) || sheet.name;
  const editing = {
    handlers: { ...handlers, solve: () => startSolving(world, sheet) },
    figures: <Tray />,
    banner: listing.state === 'closing' && (
      <p className="text-sm font-semibold">{describeListing(listing)}</p>
    ),
    palette: <Palette />,
    options: <LayoutFields desk={desk} bench={bench} onEdit={play} />,
    trial: <CommandButton command="solve" look="primary">{t`Solve as designer`}</CommandButton>,
    children: <TableScene gestures={gestures} flag="fault" />,
  };

  return (
    <EditorFrame
      {...(solving ?? editing)}
      desk={{ ...desk, sheet, puzzle: isSolved(bench) ? linkToTest(testOf(bench), listing) : undefined }}
      subtitle={describeStep(step, title)}
      className={isPainting ? 'gemology gemology-painting' : 'gemology'}
      help={<Guide />}
      teachesKeys={false}
      zoomable={useIsLarge()}
      boardText={() => sectionsOf(readBoard(world))}
      menu={
        <Link href={HALL} className="button button-plain">
          <Icon name="star" />
          {t`The hall`}
        </Link>
      }
    />
  );
}

export default editorPage(editor, Designer);
