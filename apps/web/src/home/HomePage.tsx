import { PageFrame, useStore } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { catalogue } from '../catalogue.ts';
import { Today } from '../daily/Today.tsx';
import { isReadyOffline } from '../offline/ready.ts';
import { SiteNav } from '../shell/SiteNav.tsx';
import { GameTile } from './GameTile.tsx';
import { homeKeymap, useHomeKeys } from './keys.ts';

function Foot(): ReactElement {
  return (
    <p className="mt-2 flex items-center justify-between gap-3 text-xs text-muted">
      <Link href="/room" className="py-2 underline underline-offset-2">
        Rooms for friends and classes
      </Link>
      <span>{useStore(isReadyOffline) && 'Ready to play offline.'}</span>
    </p>
  );
}

export default function HomePage(): ReactElement {
  return (
    <PageFrame
      title="Welcome to Parlour"
      lead="Five puzzles, for keys, pointer or screen reader. Pull up a chair."
      exit={null}
      keymap={homeKeymap}
      handlers={useHomeKeys()}
      nav={<SiteNav />}
    >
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
