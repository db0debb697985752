import type { GameCard, GameEntry } from '@parlour/ui';
import { useEffect, useState } from 'react';

/** A game's card, once loaded. One that fails to load stays missing, and harms no other. */
export function useCard(game: GameEntry): GameCard | undefined {
  const [card, setCard] = useState<GameCard>();
  useEffect(() => {
    game.card().then(
      (loaded) => setCard(loaded.card),
      () => {},
    );
  }, [game]);
  return card;
}
