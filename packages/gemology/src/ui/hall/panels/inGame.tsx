// What the game's page needs of the hall. It is fetched as a design opens, so that no win waits for it.
import { hallApi } from '@parlour/protocol/client';
import type { Design } from '@parlour/protocol/schemas/hall';
import { useEffect, useEffectEvent } from 'react';
import { canonicalBoard } from '../../../rules/seating.ts';
import { useCatchUp } from '../post/catchUp.ts';

export { JudgePanel } from './JudgePanel.tsx';

interface VisitProps {
  /** Set when the table in play is a design from the hall. */
  designId?: string;
  board: string;
  onListed(design: Design): void;
}

/** The game's own dealings with the hall: it sends what is waiting, and asks what the design in play is called. */
export function Visit({ designId, board, onListed }: VisitProps): null {
  useCatchUp();
  const hear = useEffectEvent((design: Design) => {
    if (canonicalBoard(design.board) === canonicalBoard(board)) onListed(design);
  });
  useEffect(() => {
    if (designId) hallApi.design(designId).then(hear, () => {});
  }, [designId]);
  return null;
}
