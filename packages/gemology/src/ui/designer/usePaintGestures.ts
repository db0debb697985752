import { cellAt } from '@parlour/ui';
import { useWorld } from 'koota/react';
import { useRef } from 'react';
import { Brush, layoutHistory, type Edit } from '../../ecs/layout.ts';
import { cellAtIndex, pointAt } from '../../ecs/sockets.ts';
import { cellElementOf, type Gestures } from '../table/TableScene.tsx';

interface Stroke {
  indices: number[];
  /** It has been played, and must be taken back before it is played again, longer. */
  isPlayed: boolean;
}

/** A click uses the brush on one slot. A drag paints every slot that it crosses, as one undo step. */
export function usePaintGestures(onClick: () => void, play: (edit: Edit) => boolean): Gestures {
  const world = useWorld();
  const stroke = useRef<Stroke>(null);
  return {
    onPointerDown(event) {
      const index = cellElementOf(event)?.dataset.index;
      stroke.current = index && event.button === 0 ? { indices: [Number(index)], isPlayed: false } : null;
    },
    onPointerMove(event) {
      const paint = world.get(Brush)?.paint;
      if (event.buttons === 0) stroke.current = null;
      if (!stroke.current || !paint) return;
      const index = cellAt(event);
      if (index === undefined || stroke.current.indices.includes(index)) return;
      const indices = [...stroke.current.indices, index];
      if (stroke.current.isPlayed) layoutHistory.actions(world).retract();
      pointAt(world, cellAtIndex(world, index));
      stroke.current = {
        indices,
        isPlayed: play({ paint, cells: indices.map((at) => cellAtIndex(world, at)) }),
      };
    },
    onClick(event) {
      if (cellElementOf(event) && !stroke.current?.isPlayed) onClick();
      stroke.current = null;
    },
  };
}
