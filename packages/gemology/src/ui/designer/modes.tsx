import { t } from '@lingui/core/macro';
import { announce, announceTravel, CommandButton, HistoryButtons, Stat, type GameFrame } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { ComponentProps, ReactNode } from 'react';
import { tableActions } from '../../ecs/actions.ts';
import { Review } from '../../ecs/layout.ts';
import { Tally } from '../../ecs/traits.ts';
import type { Move } from '../../rules/moves.ts';
import type { Listing } from '../hall/post/listing.ts';
import { describeListing } from '../hall/words.ts';
import type { TableScene } from '../table/TableScene.tsx';
import { TroubleBanner } from '../table/standing.tsx';
import { useSwapping } from '../useSwapping.ts';
import { describeStanding, describeTravel } from '../words.ts';
import { isSolved, type Bench } from './bench.ts';
import { FaultNote, LayoutFields } from './fields.tsx';
import { editKeymap, solveKeymap } from '../keys.ts';
import { Palette } from './Palette.tsx';
import { SolvedBanner } from './SolvedBanner.tsx';
import { acceptSolve, startSolving } from './stages.ts';
import { useEditing } from './useEditing.ts';
import { useOpening } from './useOpening.tsx';

/** What differs between editing and solving. One frame serves both, so that focus and speech carry over. */
type Mode = Pick<
  ComponentProps<typeof GameFrame>,
  'keymap' | 'handlers' | 'brief' | 'banner' | 'palette' | 'controls' | 'menu'
> & {
  /** The layout's text. */
  board: string;
  stat: ReactNode;
  scene: ComponentProps<typeof TableScene>;
};

/** Undefined unless the world holds the layout. */
export function useEditMode(bench: Bench, listing: Listing): Mode | undefined {
  const world = useWorld();
  const { handlers, gestures, play } = useEditing();
  const review = useTrait(world, Review);
  return (
    review && {
      board: review.board,
      keymap: editKeymap,
      handlers: { ...handlers, solve: () => startSolving(world) },
      stat: <Stat label={t`Faults`}>{review.faults.length}</Stat>,
      brief: <FaultNote fault={review.faults[0]} />,
      banner: listing.state === 'closing' && (
        <p className="text-sm font-semibold">{describeListing(listing)}</p>
      ),
      palette: <Palette />,
      controls: (
        <>
          <CommandButton command="undo" />
          <CommandButton command="redo" />
          <CommandButton command="solve" look="primary" className="col-span-full">
            {t`Solve as designer`}
          </CommandButton>
          <LayoutFields bench={bench} board={review.board} className="wide-only" onEdit={play} />
        </>
      ),
      menu: <LayoutFields bench={bench} board={review.board} className="narrow-only" onEdit={play} />,
      scene: { gestures, flag: 'fault' },
    }
  );
}

/** Undefined unless the world holds the designer's solve. */
export function useSolveMode(bench: Bench, listing: Listing): Mode | undefined {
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
      board: bench.board,
      keymap: solveKeymap,
      handlers: {
        ...handlers,
        undo: ({ held }) => announceTravel('undo', actions.undo(held), travelled),
        redo: ({ held }) => announceTravel('redo', actions.redo(held), travelled),
        restart,
        edit,
        open,
      },
      stat: <Stat label={t`Swaps`}>{tally.used}</Stat>,
      brief: !isSolved(bench) && t`Clear the table to prove your design. Only then can the test open.`,
      banner: (
        <>
          {isSolved(bench) ? <SolvedBanner bench={bench} listing={listing} /> : <TroubleBanner />}
          {dialog}
        </>
      ),
      controls: (
        <>
          <HistoryButtons restartLabel={t`Reset`} />
          <CommandButton command="edit" icon="edit">
            {t`Edit`}
          </CommandButton>
        </>
      ),
      scene: { gestures, flag: 'stranded', onTableClick },
    }
  );
}
