import { need } from '@parlour/play/ecs';
import { useStore } from '@parlour/ui';
import type { Entity } from 'koota';
import { useTrait, useWorld } from 'koota/react';
import { useCallback, useMemo, type ReactNode } from 'react';
import { Coaching, Layout, Status, Stroke, Trial } from '../../ecs/traits.ts';
import type { Setup } from '../../rules/play/game.ts';
import type { Gestures } from '../board/gestures.ts';
import { coloursFor } from '../board/palette.ts';
import { Table } from '../board/Table.tsx';
import { PlayCell } from './PlayCell.tsx';
import { preferences } from './preferences.ts';
import './play.css';

const LOOKING: Gestures = { tap() {}, preview() {}, drag() {} };

interface PlayTableProps {
  gestures?: Gestures;
  setup?: Setup;
  autoCross?: boolean;
}

export function PlayTable({ gestures = LOOKING, setup, autoCross = false }: PlayTableProps): ReactNode {
  const world = useWorld();
  const board = useTrait(world, Layout) ?? need(world, Layout);
  const phase = useTrait(world, Status)?.phase;
  const isCoached = Boolean(useTrait(world, Coaching)?.advice);
  const isInTrial = Boolean(useTrait(world, Trial)?.cells.length);
  const stroked = useTrait(world, Stroke)?.cells;
  const { letters } = useStore(preferences);
  // Joined, so that the same colours read afresh from a link redraw no cell.
  const chosen = (setup?.credits?.colours ?? setup?.colours)?.join();
  const colours = useMemo(() => chosen?.split(',') ?? coloursFor(board), [board, chosen]);
  const drawCell = useCallback(
    (square: Entity, index: number) => (
      <PlayCell
        key={square}
        square={square}
        index={index}
        isStroked={stroked?.includes(index) ?? false}
        board={board}
        colours={colours}
        autoCross={autoCross}
      />
    ),
    [board, colours, autoCross, stroked],
  );
  return (
    <Table
      board={board}
      gestures={gestures}
      data-phase={phase}
      data-trial={isInTrial || undefined}
      data-coached={isCoached || undefined}
      // The coach names regions by their letters.
      data-letters={letters || isCoached || undefined}
      drawCell={drawCell}
    />
  );
}
