import { progressOf } from '@parlour/play/storage';
import { Button, useStore, type GameCard, type GameEntry } from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';

export function GameTile({ game }: { game: GameEntry }): ReactElement {
  const [, navigate] = useLocation();
  const progress = useStore(progressOf(game.id));
  const [card, setCard] = useState<GameCard>();
  // A card that fails to load leaves its tile plain, and the others as they are.
  useEffect(
    () =>
      void game.card().then(
        (loaded) => setCard(loaded.card),
        () => {},
      ),
    [game],
  );

  return (
    <li className="card relative flex flex-col overflow-hidden hover:border-edge hover:shadow-lg">
      <div className="aspect-3/2 overflow-hidden bg-line forced-color-adjust-none *:size-full">
        {card && <card.Picture />}
      </div>
      <div className="grid gap-1 p-3.5">
        <h2 className="font-display text-xl">
          <Link href={`/${game.id}`} tabIndex={-1} className="after:absolute after:inset-0">
            {game.title}
          </Link>
        </h2>
        <p className="min-h-15 text-sm">{card?.rule}</p>
        <p className="caption min-h-4">{card?.describeProgress(progress)}</p>
        <Button
          look="primary"
          className="mt-2"
          aria-label={`Start ${game.title}`}
          onClick={() => navigate(`/${game.id}`)}
        >
          Start
        </Button>
      </div>
    </li>
  );
}
