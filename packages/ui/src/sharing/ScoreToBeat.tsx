import type { ReactNode } from 'react';
import type { Session } from '../game/useSession.ts';
import { lazyPart } from '../lazyPart.tsx';

const RivalLine = lazyPart(() => import('./RivalLine.tsx'));

/** Nothing, unless this daily was opened by a friend's result. */
export function ScoreToBeat<Setup, Api>({
  session: { game, day, params },
  isQuiet,
}: {
  session: Session<Setup, Api>;
  isQuiet?: boolean;
}): ReactNode {
  const beat = params.get('beat');
  return day && beat !== null && <RivalLine game={game.saves.game} beat={beat} isQuiet={isQuiet} />;
}
