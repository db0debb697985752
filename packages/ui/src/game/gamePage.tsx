import type { Make } from '@parlour/play';
import { createContext, use, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { GameFrameProps } from '../frame/GameFrame.tsx';
import { GameWorld } from '../session/world.tsx';
import { levelsOf } from './levels.ts';
import { useSession } from './useSession.ts';
import type { GamePage, Session, View } from './view.ts';
import type { Errand } from './useOpening.tsx';

/** What a page that runs a game inside itself, as a race or a pack does, decides in the game's place. */
export interface Contest extends Errand {
  session: Pick<Session, 'open' | 'onward'>;
  handlers?: Session['handlers'];
  /** It is timed elsewhere, so the game cannot be paused. */
  isRace?: boolean;
  Frame: ComponentType<GameFrameProps>;
}

export const ContestContext = createContext<Contest | undefined>(undefined);

/** A game's page: `Screen` in a world of its own, drawn once the address's puzzle is in it. */
export function gamePage<Setup, Move, Ledger, Api extends Make<Setup>, Found, Advice>(
  own: View<Setup, Move, Ledger, Api, Found, Advice>,
  Screen: ComponentType<{ session: Session<Setup, Api> }>,
): GamePage {
  // The kit only hands a game's setups and moves back to it, so their types end here.
  const view = own as unknown as View;
  const levels = levelsOf(view);

  function OpenGame(): ReactNode {
    const contest = use(ContestContext);
    const session = useSession(view, levels, contest);
    if ('wait' in session)
      return session.wait && <main className="grid min-h-dvh place-content-center">{session.wait}</main>;
    const handlers = { ...session.handlers, ...contest?.handlers };
    return (
      <Screen session={{ ...session, ...contest?.session, handlers } as unknown as Session<Setup, Api>} />
    );
  }

  const Page = (): ReactElement => (
    <GameWorld>
      <OpenGame />
    </GameWorld>
  );
  return Object.assign(Page, { view });
}
