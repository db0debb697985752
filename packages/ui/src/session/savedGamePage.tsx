import type { ComponentType, ReactElement, ReactNode } from 'react';
import { GameWorld } from './GameWorld.tsx';
import { useSavedGame, type SavedGame, type SavedGameSpec } from './useSavedGame.tsx';

/** A turn-based game's page: `View` in a world of its own, drawn once the address's board is in it. */
export function savedGamePage<Setup, State, Move, Ledger>(
  spec: SavedGameSpec<Setup, State, Move, Ledger>,
  View: ComponentType<{ game: SavedGame<Setup> }>,
): ComponentType {
  function OpenGame(): ReactNode {
    const game = useSavedGame(spec);
    return game && <View game={game} />;
  }
  return function Page(): ReactElement {
    return (
      <GameWorld>
        <OpenGame />
      </GameWorld>
    );
  };
}
