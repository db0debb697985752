import { coverOf, isUnfinished, placeOf, progressOf } from '@parlour/play/storage';
import { Button, chordShortcut, useKeysOf, useStore, type GameEntry } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { cards } from '../cards.ts';

export function GameTile({ game }: { game: GameEntry }): ReactElement {
  const [, navigate] = useLocation();
  const progress = useStore(progressOf(game.id));
  const { trail } = useStore(placeOf(game.id));
  const verb = trail.findLast((slot) => isUnfinished(coverOf(game.id, slot))) ? 'Continue' : 'Start';
  const [chord] = useKeysOf(game.id);
  const card = cards.get(game.id);
  return (
    <li className="card relative flex flex-col overflow-hidden hover:border-edge hover:shadow-lg">
      <div className="relative aspect-3/2 overflow-hidden bg-line [content-visibility:auto] forced-color-adjust-none *:absolute *:size-full">
        {card && <card.Picture />}
      </div>
      <div className="grid gap-1 p-3">
        <h2 className="font-display text-lg xl:text-xl">
          {/* Until the page is alive, the link stands in for the button. */}
          <Link
            href={`/${game.id}`}
            tabIndex={import.meta.env.SSR ? 0 : -1}
            className="after:absolute after:inset-0"
          >
            {game.title}
          </Link>
        </h2>
        <p className="min-h-25 text-sm min-[26rem]:min-h-20 xl:min-h-15">{card?.rule}</p>
        <p className="caption min-h-4">{!import.meta.env.SSR && card?.describeProgress(progress)}</p>
        <Button
          look="primary"
          className="mt-2"
          data-stop
          aria-label={`${verb} ${game.title}`}
          aria-keyshortcuts={chord && chordShortcut(chord)}
          onClick={() => navigate(`/${game.id}`)}
        >
          {verb}
        </Button>
      </div>
    </li>
  );
}
