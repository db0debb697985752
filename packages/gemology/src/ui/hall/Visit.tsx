import { useEffect, useEffectEvent } from 'react';
import { canonicalBoard } from '../../rules/seating.ts';
import { api, type Design } from './api.ts';
import { useCatchUp } from './useCatchUp.ts';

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
    if (designId) api.design(designId).then(hear, () => {});
  }, [designId]);
  return null;
}
