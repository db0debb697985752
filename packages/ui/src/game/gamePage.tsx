import { readingsOf, type Make } from '@parlour/play';
import { createContext, use, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { useSearch } from 'wouter/use-browser-location';
import type { GameFrameProps } from '../frame/GameFrame.tsx';
import { lazyPart } from '../lazyPart.tsx';
import { GameWorld } from '../session/world.tsx';
import { levelsOf, type Levels } from './levels.ts';
import { useSession } from './useSession.ts';
import type { GamePage, Session, View } from './view.ts';
import type { Errand } from './useOpening.tsx';

/** What a page that runs a game inside itself, as a race, a pack or the guide does, decides in the game's place. */
export interface Contest extends Errand {
  session: Pick<Session, 'open' | 'onward'>;
  handlers?: Session['handlers'];
  /** It is timed elsewhere, so the game cannot be paused. */
  isRace?: boolean;
  Frame: ComponentType<GameFrameProps>;
}

export const ContestContext = createContext<Contest | undefined>(undefined);

interface OpenGameProps {
  view: View;
  levels: Levels;
  Screen: ComponentType<{ session: Session }>;
}

export function OpenGame({ view, levels, Screen }: OpenGameProps): ReactNode {
  const contest = use(ContestContext);
  const session = useSession(view, levels, contest);
  if ('wait' in session)
    return session.wait && <main className="grid min-h-dvh place-content-center">{session.wait}</main>;
  const handlers = { ...session.handlers, ...contest?.handlers };
  return <Screen session={{ ...session, ...contest?.session, handlers } as Session} />;
}

const Guided = lazyPart(() => import('../guide/Guided.tsx'), { isRare: true });

/** A game's page: `Screen` in a world of its own, drawn once the address's puzzle is in it. */
export function gamePage<Setup, Move, Ledger, Api extends Make<Setup>, Found, Advice>(
  own: View<Setup, Move, Ledger, Api, Found, Advice>,
  Screen: ComponentType<{ session: Session<Setup, Api> }>,
): GamePage {
  // The kit only hands a game's setups and moves back to it, so their types end here.
  const view = own as unknown as View;
  const game = { view, levels: levelsOf(view), Screen } as unknown as OpenGameProps;

  function Page(): ReactElement {
    const [params] = readingsOf(useSearch());
    if (!use(ContestContext) && view.guide && params.has('guide')) return <Guided {...game} />;
    return (
      <GameWorld>
        <OpenGame {...game} />
      </GameWorld>
    );
  }
  return Object.assign(Page, { view });
}
