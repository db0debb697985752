import { use, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { GameWorld } from '../session/GameWorld.tsx';
import { ContestContext } from './contest.ts';
import type { GameDefinition } from './defineGame.ts';
import { levelsFrom } from './levels.ts';
import { useSession, type Session } from './useSession.ts';

/** A game's page: `View` in a world of its own, drawn once the address's puzzle is in it. */
export function gamePage<Setup, Move, Ledger, Api, Found>(
  game: GameDefinition<Setup, Move, Ledger, Api, Found>,
  View: ComponentType<{ session: Session<Setup, Api> }>,
): ComponentType {
  const levels = levelsFrom(game.levels);
  function OpenGame(): ReactNode {
    const session = useSession(game, levels);
    const contest = use(ContestContext);
    return session && <View session={{ ...session, ...(contest?.session as object) }} />;
  }
  return function Page(): ReactElement {
    return (
      <GameWorld>
        <OpenGame />
      </GameWorld>
    );
  };
}
