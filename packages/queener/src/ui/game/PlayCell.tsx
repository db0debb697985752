import { Cell } from '@parlour/ui';
import type { Entity } from 'koota';
import { useTrait } from 'koota/react';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { Marking, Spotlight, type Light, type Standing } from '../../ecs/traits.ts';
import { regionLetter, type Board } from '../../rules/board.ts';
import { rowOf } from '../../rules/geometry.ts';
import { Blot, Cross, Crown } from '../board/pieces.tsx';
import { briefCellLabel, cellLabel } from '../board/words.ts';

interface PlayCellProps {
  square: Entity;
  index: number;
  isStroked: boolean;
  board: Board;
  colours: readonly string[];
  autoCross: boolean;
}

function pieceFor(
  { mark, isWrong, isAttacked }: Standing,
  { ghost }: Light,
  isStroked: boolean,
  autoCross: boolean,
): ReactNode {
  if (isWrong) return <Blot />;
  if (mark === 'queen') return <Crown />;
  if ((mark === 'cross') !== isStroked) return <Cross />;
  if (autoCross && isAttacked) return <Cross data-automatic />;
  if (ghost) return ghost === 'queen' ? <Crown key="ghost" data-ghost /> : <Cross key="ghost" data-ghost />;
  return null;
}

export const PlayCell = memo(function PlayCell({
  square,
  index,
  isStroked,
  board,
  colours,
  autoCross,
}: PlayCellProps): ReactNode {
  const standing = useTrait(square, Marking);
  const light = useTrait(square, Spotlight) ?? {};
  if (!standing) return null;
  const region = board.regions[index];
  const letter = regionLetter(region);
  return (
    <Cell
      index={index}
      label={cellLabel(board, index, standing, light, autoCross)}
      brief={briefCellLabel(board, index, standing, light, autoCross)}
      className="queener-cell"
      data-letter={letter}
      data-disputed={standing.isDisputed || undefined}
      data-pencil={standing.pencil}
      data-part={light.part}
      style={{ '--colour': colours[region], '--row': rowOf(board.size, index) } as CSSProperties}
    >
      {pieceFor(standing, light, isStroked, autoCross)}
    </Cell>
  );
});
