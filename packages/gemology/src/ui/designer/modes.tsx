import { CommandButton, Dialog, HistoryButtons, lazyPart, Stat, type GameFrame } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { history } from '../../ecs/history.ts';
import { layoutHistory } from '../../ecs/layout.ts';
import { readBoard } from '../../ecs/sockets.ts';
import { faultsOf } from '../../rules/index.ts';
import { useIsInHall, withdrawTable } from '../hall/closeDesign.ts';
import type { TableScene } from '../table/TableScene.tsx';
import { TroubleBanner } from '../TroubleBanner.tsx';
import { useSwapping } from '../useSwapping.ts';
import { changeBench, isSolved, type Bench } from './bench.ts';
import { EditControls, FaultNote } from './EditPanel.tsx';
import { EditWarning } from './EditWarning.tsx';
import { editKeymap, solveKeymap } from './keys.ts';
import { Palette } from './Palette.tsx';
import { SolvedBanner } from './SolvedBanner.tsx';
import { acceptSolve, returnToEditing, startSolving } from './stages.ts';
import { useEditing } from './useEditing.ts';

const OpenTest = lazyPart(() => import('./OpenTest.tsx'));

/** What differs between editing and solving. One frame serves both, so that focus and speech carry over. */
type Mode = Pick<
  ComponentProps<typeof GameFrame>,
  'keymap' | 'handlers' | 'brief' | 'banner' | 'controls'
> & {
  stat: ReactNode;
  scene: ComponentProps<typeof TableScene>;
};

/** Each hook gives a function, to be called only while the world holds that mode's table. */
export function useEditMode(bench: Bench): () => Mode {
  const world = useWorld();
  const { handlers, gestures, play } = useEditing();
  useTrait(world, layoutHistory.Played);
  return () => {
    const board = readBoard(world);
    return {
      keymap: editKeymap,
      handlers: { ...handlers, solve: () => startSolving(world) },
      stat: <Stat label="Faults">{faultsOf(board).length}</Stat>,
      brief: <FaultNote board={board} />,
      banner: <Palette />,
      controls: <EditControls bench={bench} board={board} onEdit={play} />,
      scene: { gestures, flag: 'fault' },
    };
  };
}

export function useSolveMode(bench: Bench): () => Mode {
  const world = useWorld();
  const { handlers, gestures } = useSwapping({ onCleared: () => acceptSolve(world) });
  const [dialog, setDialog] = useState<'link' | 'warning'>();
  const isInHall = useIsInHall(bench.board);
  const close = (): void => setDialog(undefined);
  useTrait(world, history.Played);

  function open(): void {
    changeBench({ stage: 'open' });
    setDialog('link');
  }

  function withdraw(): void {
    close();
    void withdrawTable(bench.board);
    returnToEditing();
  }

  return () => {
    const state = history.actions(world).state();
    return {
      keymap: solveKeymap,
      handlers: {
        ...handlers,
        edit: isInHall ? () => setDialog('warning') : returnToEditing,
        open: isSolved(bench) ? open : undefined,
      },
      stat: <Stat label="Swaps">{state.used}</Stat>,
      brief: !isSolved(bench) && 'Clear the table to prove your design. Only then can the test open.',
      banner: (
        <>
          {isSolved(bench) ? <SolvedBanner bench={bench} /> : <TroubleBanner state={state} />}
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
    };
  };
}
