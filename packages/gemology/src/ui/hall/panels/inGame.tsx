// What the game's page needs of the hall. It is fetched as a design opens, so that no win waits for it.
import type { CallError } from '@parlour/protocol';
import { hallApi } from '@parlour/protocol/client';
import type { Design } from '@parlour/protocol/schemas/hall';
import { useStore } from '@parlour/ui';
import { useEffect, useEffectEvent } from 'react';
import { canonicalBoard } from '../../../rules/seating.ts';
import { NO_ID_YET } from '../place.ts';
import { edition, useCatchUp } from '../post/catchUp.ts';

export { JudgePanel } from './JudgePanel.tsx';

/** Null if the hall has no such table open. One that was closed and opened again has a new id. */
async function findDesign(id: string, board: string): Promise<Design | null> {
  const isIt = (design?: Design): design is Design =>
    design !== undefined && canonicalBoard(design.board) === canonicalBoard(board);
  const unlessGone = (error: CallError): undefined => {
    if (error.fact.code !== 'no-design') throw error;
  };
  const named = id === NO_ID_YET ? undefined : await hallApi.design(id).catch(unlessGone);
  const design = isIt(named) ? named : await hallApi.designOf(board);
  return isIt(design) ? design : null;
}

interface VisitProps {
  /** Set when the table in play is a design from the hall. */
  designId?: string;
  board: string;
  /** It has been cleared, and was not open when the hall was last asked. */
  isWorthAsking: boolean;
  onAnswer(design: Design | null): void;
}

/** The game's own dealings with the hall: it sends what is waiting, and asks whether the design in play is open. */
export function Visit({ designId, board, isWorthAsking, onAnswer }: VisitProps): null {
  useCatchUp();
  const wanted = useStore(edition);
  const hear = useEffectEvent(onAnswer);
  useEffect(() => {
    let isLatest = true;
    if (designId)
      findDesign(designId, board).then(
        (design) => isLatest && hear(design),
        () => {},
      );
    return () => void (isLatest = false);
  }, [designId, board, isWorthAsking, wanted]);
  return null;
}
