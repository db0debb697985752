import {
  announce,
  announceTravel,
  CommandButton,
  Dialog,
  HistoryButtons,
  Stat,
  type GameFrame,
} from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { tableActions } from '../../ecs/actions.ts';
import { Review } from '../../ecs/layout.ts';
import { Tally } from '../../ecs/traits.ts';
import type { Move } from '../../rules/index.ts';
import { useIsInHall, withdrawTable } from '../hall/closeDesign.ts';
import type { TableScene } from '../table/TableScene.tsx';
import { TroubleBanner } from '../TroubleBanner.tsx';
import { useSwapping } from '../useSwapping.ts';
import { describeStanding, describeTravel } from '../words.ts';
import { changeBench, isSolved, type Bench } from './bench.ts';
import { EditControls, FaultNote } from './EditPanel.tsx';
import { EditWarning } from './EditWarning.tsx';
import { editKeymap, solveKeymap } from './keys.ts';
import { OpenTest } from './OpenTest.tsx';
import { Palette } from './Palette.tsx';
import { SolvedBanner } from './SolvedBanner.tsx';
import { acceptSolve, returnToEditing, startSolving } from './stages.ts';
import { useEditing } from './useEditing.ts';

/** What differs between editing and solving. One frame serves both, so that focus and speech carry over. */
type Mode = Pick<
  ComponentProps<typeof GameFrame>,
  'keymap' | 'handlers' | 'brief' | 'banner' | 'controls'
> & {
  /** The layout's text. */
  board: string;
  stat: ReactNode;
  scene: ComponentProps<typeof TableScene>;
};

/** Undefined unless the world holds the layout. */
export function useEditMode(bench: Bench): Mode | undefined {
  const world = useWorld();
  const { handlers, gestures, play } = useEditing();
  const review = useTrait(world, Review);
  return (
    review && {
      board: review.board,
      keymap: editKeymap,
      handlers: { ...handlers, solve: () => startSolving(world) },
      stat: <Stat label="Faults">{review.faults.length}</Stat>,
      brief: <FaultNote fault={review.faults[0]} />,
      banner: <Palette />,
      controls: <EditControls bench={bench} board={review.board} onEdit={play} />,
      scene: { gestures, flag: 'fault' },
    }
  );
}

/** Undefined unless the world holds the designer's solve. */
export function useSolveMode(bench: Bench): Mode | undefined {
  const world = useWorld();
  const { handlers, gestures } = useSwapping({ onCleared: () => acceptSolve(world) });
  const [dialog, setDialog] = useState<'link' | 'warning'>();
  const isInHall = useIsInHall(bench.board);
  const close = (): void => setDialog(undefined);
  const tally = useTrait(world, Tally);
  const actions = useActions(tableActions);
  const travelled = (move: Move | null): string =>
    move ? describeTravel(move, actions.state()) : describeStanding(actions.state());

  function restart(): void {
    actions.restart();
    announce(`Restarted. ${travelled(null)}`, { sound: 'undo' });
  }

  function open(): void {
    changeBench({ stage: 'open' });
    setDialog('link');
  }

  function withdraw(): void {
    close();
    void withdrawTable(bench.board);
    returnToEditing();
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
        edit: isInHall ? () => setDialog('warning') : returnToEditing,
        open: isSolved(bench) ? open : undefined,
      },
      stat: <Stat label="Swaps">{tally.used}</Stat>,
      brief: !isSolved(bench) && 'Clear the table to prove your design. Only then can the test open.',
      banner: (
        <>
          {isSolved(bench) ? <SolvedBanner bench={bench} /> : <TroubleBanner />}
          {dialog === 'warning' && <EditWarning onEdit={withdraw} onClose={close} />}
          {dialog === 'link' && bench.stage === 'open' && (
            <Dialog small title="Your test is open" onClose={close}>
              <OpenTest bench={bench} />
            </Dialog>
          )}
        </>
      ),
      controls: (
        <>
          <HistoryButtons restartLabel="Reset" />
          <CommandButton command="edit" icon="edit">
            Edit
          </CommandButton>
        </>
      ),
      scene: { gestures, flag: 'stranded' },
    }
  );
}
