import { PageFrame } from '@parlour/ui';
import type { ReactElement } from 'react';
import { catalogue } from '../catalogue.ts';
import { SiteNav } from '../shell/SiteNav.tsx';
import { GameStats } from './GameStats.tsx';

export default function StatisticsPage(): ReactElement {
  return (
    <PageFrame
      title="Statistics"
      lead="Your results by size and difficulty, kept in this browser only. A streak counts dailies solved on their own day."
      nav={<SiteNav />}
    >
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        {catalogue.map((game) => (
          <GameStats key={game.id} game={game} />
        ))}
      </div>
    </PageFrame>
  );
}
