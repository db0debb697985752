import { t } from '@lingui/core/macro';
import { coverOf, hasPlayed, isUnfinished, placeOf, progressOf } from '@parlour/play/storage';
import { Button, chordShortcut, PageFrame, useKeysOf, useStore, type GameEntry } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { cards, catalogue } from '../catalogue.ts';
import { Today } from '../daily/Today.tsx';
import { isReadyOffline } from '../offline/ready.ts';
import { SiteNav } from '../shell/SiteNav.tsx';
import { homeKeymap, useHomeKeys } from './keys.ts';
import { PlayerButtons } from './PlayerButtons.tsx';
import { RoomsTile } from './RoomsTile.tsx';

function GameTile({ game }: { game: GameEntry }): ReactElement {
  const [, navigate] = useLocation();
  const progress = useStore(progressOf(game.id));
  const { trail } = useStore(placeOf(game.id));
  const isBegun = trail.some((slot) => isUnfinished(coverOf(game.id, slot)));
  const [chord] = useKeysOf(game.id);
  const card = cards.get(game.id);
  return (
    <li className="tile">
      <div className="tile-picture">{card && <card.Picture />}</div>
      <div className="tile-words">
        <h2>
          {/* Until the page is alive, the link stands in for the button. */}
          <Link
            href={`/${game.id}`}
            tabIndex={import.meta.env.SSR ? 0 : -1}
            className="after:absolute after:inset-0"
          >
            {game.title}
          </Link>
        </h2>
        <p>{card?.rule}</p>
        {Object.keys(progress).length > 0 && (
          <span className="caption">{card?.describeProgress(progress)}</span>
        )}
        <Button
          look="primary"

          data-stop
          aria-label={isBegun ? t`Continue ${game.title}` : t`Start ${game.title}`}
          aria-keyshortcuts={chord && chordShortcut(chord)}
          onClick={() => navigate(`/${game.id}`)}
        >
          {isBegun ? t`Continue` : t`Start`}
        </Button>
      </div>
    </li>
  );
}

function Foot(): ReactElement {
  return (
    <p className="mt-2 flex flex-wrap items-center gap-x-5 text-xs text-muted">
      <Link href="/pack" className="flex min-h-touch items-center underline underline-offset-2">
        {t`Packs to play and send`}
      </Link>
      <span className="ms-auto">{useStore(isReadyOffline) && t`Ready to play offline.`}</span>
    </p>
  );
}

export default function HomePage(): ReactElement {
  // Asked once, so that a sync moves nothing under a finger.
  const [isReturning] = useState(() => !import.meta.env.SSR && catalogue.some(({ id }) => hasPlayed(id)));
  return (
    <PageFrame
      title={t`Welcome to Parlour`}
      lead={!isReturning && t`Five puzzles, for keys, pointer or screen reader. Pull up a chair.`}
      exit={null}
      keymap={homeKeymap}
      handlers={useHomeKeys()}
      nav={<SiteNav />}
    >
      {!import.meta.env.SSR && <PlayerButtons className="mb-4" />}
      {isReturning && <Today />}
      <ul className="my-6 grid grid-cols-[repeat(auto-fill,minmax(min(max(9.5rem,15%),100%),1fr))] gap-3 first:mt-0">
        {catalogue.map((game) => (
          <GameTile key={game.id} game={game} />
        ))}
        <RoomsTile />
      </ul>
      {/* The build knows neither the day nor the player. */}
      {!import.meta.env.SSR && (
        <>
          {!isReturning && <Today />}
          <Foot />
        </>
      )}
    </PageFrame>
  );
}
