import { t } from '@lingui/core/macro';
import { coverOf, isUnfinished, placeOf, progressOf } from '@parlour/play/storage';
import { Button, chordShortcut, PageFrame, useKeysOf, useStore, type GameEntry } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { cards, catalogue } from '../catalogue.ts';
import { Today } from '../daily/Today.tsx';
import { isReadyOffline } from '../offline/ready.ts';
import { SiteNav } from '../shell/SiteNav.tsx';
import { homeKeymap, useHomeKeys } from './keys.ts';
import { PlayerButtons } from './PlayerButtons.tsx';

function GameTile({ game }: { game: GameEntry }): ReactElement {
  const [, navigate] = useLocation();
  const progress = useStore(progressOf(game.id));
  const { trail } = useStore(placeOf(game.id));
  const verb = trail.findLast((slot) => isUnfinished(coverOf(game.id, slot))) ? t`Continue` : t`Start`;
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

function Foot(): ReactElement {
  return (
    <p className="mt-2 flex flex-wrap items-center gap-x-5 text-xs text-muted">
      <Link href="/room" className="py-2 underline underline-offset-2">
        {t`Rooms for friends and classes`}
      </Link>
      <Link href="/pack" className="py-2 underline underline-offset-2">
        {t`Packs to play and send`}
      </Link>
      <span className="ml-auto">{useStore(isReadyOffline) && t`Ready to play offline.`}</span>
    </p>
  );
}

export default function HomePage(): ReactElement {
  return (
    <PageFrame
      title={t`Welcome to Parlour`}
      lead={t`Five puzzles, for keys, pointer or screen reader. Pull up a chair.`}
      exit={null}
      keymap={homeKeymap}
      handlers={useHomeKeys()}
      nav={<SiteNav />}
    >
      {!import.meta.env.SSR && <PlayerButtons className="mb-4" />}
      <ul className="mb-7 grid grid-cols-1 gap-3 min-[22rem]:grid-cols-2 sm:grid-cols-3 lg:grid-cols-5">
        {catalogue.map((game) => (
          <GameTile key={game.id} game={game} />
        ))}
      </ul>
      {/* The build knows neither the day nor the player. */}
      {!import.meta.env.SSR && (
        <>
          <Today />
          <Foot />
        </>
      )}
    </PageFrame>
  );
}
