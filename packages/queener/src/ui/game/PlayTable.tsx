import { need } from '@parlour/play/ecs';
import { Cell, useStore } from '@parlour/ui';
import type { Entity } from 'koota';
import { useTrait, useWorld } from 'koota/react';
import { memo, useCallback, useMemo, type CSSProperties, type ReactNode } from 'react';
import { Coaching } from '../../ecs/squares.ts';
import {
  asSeen,
  Layout,
  Marking,
  Spotlight,
  Status,
  Stroke,
  Trial,
  type Light,
  type Standing,
} from '../../ecs/traits.ts';
import { regionLetter, type Board } from '../../rules/board.ts';
import { rowOf } from '../../rules/geometry.ts';
import type { Setup } from '../../rules/play/game.ts';
import type { Gestures } from '../board/gestures.ts';
import { coloursFor } from '../board/palette.ts';
import { Blot, Cross, Crown } from '../board/pieces.tsx';
import { Table } from '../board/Table.tsx';
import { describeCell } from '../board/words.ts';
import { preferences } from './saves.ts';
import { Workings } from './Workings.tsx';
import './play.css';

interface PlayCellProps {
  square: Entity;
  index: number;
  isStroked: boolean;
  board: Board;
  colours: readonly string[];
  autoCross: boolean;
}

function pieceFor({ isStroked, autoCross }: PlayCellProps, standing: Standing, { ghost }: Light): ReactNode {
  const { mark, isWrong, isAttacked } = standing;
  if (isWrong) return <Blot />;
  if (mark === 'queen') return <Crown />;
  if ((mark === 'cross') !== isStroked) return <Cross />;
  if (autoCross && isAttacked) return <Cross data-automatic />;
  if (ghost) return ghost === 'queen' ? <Crown key="ghost" data-ghost /> : <Cross key="ghost" data-ghost />;
  return null;
}

const PlayCell = memo(function PlayCell(props: PlayCellProps): ReactNode {
  const { square, index, board, colours, autoCross } = props;
  const marking = useTrait(square, Marking);
  const light = useTrait(square, Spotlight) ?? {};
  if (!marking) return null;
  const standing = asSeen(marking);
  const region = board.regions[index];
  return (
    <Cell
      index={index}
      {...describeCell(board, index, standing, light, autoCross)}
      className="queener-cell"
      data-letter={regionLetter(region)}
      data-disputed={standing.isDisputed || undefined}
      data-pencil={standing.pencil}
      data-part={light.block ? 'block' : light.part}
      style={{ '--colour': colours[region], '--row': rowOf(board.size, index) } as CSSProperties}
    >
      {pieceFor(props, standing, light)}
    </Cell>
  );
});

const LOOKING: Gestures = { tap() {}, preview() {}, drag() {} };

interface PlayTableProps {
  gestures?: Gestures;
  setup?: Setup;
  autoCross?: boolean;
}

export function PlayTable({ gestures = LOOKING, setup, autoCross = false }: PlayTableProps): ReactNode {
  const world = useWorld();
  const board = useTrait(world, Layout) ?? need(world, Layout);
  const { phase, isShown } = useTrait(world, Status) ?? {};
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
      data-phase={isShown ? 'shown' : phase}
      data-trial={(isInTrial && !isShown) || undefined}
      data-coached={isCoached || undefined}
      // The coach names regions by their letters.
      data-letters={letters || isCoached || undefined}
      drawCell={drawCell}
    >
      {board.stars && <Workings board={board} />}
    </Table>
  );
}
