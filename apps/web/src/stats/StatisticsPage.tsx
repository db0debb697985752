import { PageFrame } from '@parlour/ui';
import type { ReactElement } from 'react';
import { catalogue } from '../catalogue.ts';
import { SiteNav } from '../shell/SiteNav.tsx';
import { GameStats } from './GameStats.tsx';

export default function StatisticsPage(): ReactElement {
  return (
    <PageFrame
      title="Statistics"
      lead="Kept in this browser only. A streak counts dailies solved on their own day."
      nav={<SiteNav />}
    >
      <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {catalogue.map((game) => (
          <GameStats key={game.id} game={game} />
        ))}
      </div>
    </PageFrame>
  );
}
