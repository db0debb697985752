import { t } from '@lingui/core/macro';
import { PageFrame, Select, starredTitle } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { SiteNav } from '../shell/SiteNav.tsx';
import { Calendar } from './Calendar.tsx';
import { Today } from './Today.tsx';
import { allSeries } from './useDailies.ts';

const SERIES_OPTIONS = allSeries.map(
  ({ game, stars }, at) => [at, stars ? starredTitle(game.title, stars) : game.title] as const,
);

export default function DailyPage(): ReactElement {
  const [chosen, setChosen] = useState(0);
  return (
    <PageFrame
      title={t`Daily puzzles`}
      lead={t`The same for everyone, gentle on Monday and hardest on Sunday.`}
      nav={<SiteNav />}
    >
      <div className="flex flex-wrap items-start gap-6 *:min-w-0 *:flex-[1_1_20rem]">
        <section aria-labelledby="archive" className="grid grid-cols-1 gap-2">
          <h2 id="archive" className="font-display text-xl">{t`Archive`}</h2>
          <Select
            label={t`Game`}
            value={chosen}
            options={SERIES_OPTIONS}
            onChange={(at) => setChosen(Number(at))}
          />
          <Calendar {...allSeries[chosen]} title={SERIES_OPTIONS[chosen][1]} />
        </section>
        <Today />
      </div>
    </PageFrame>
  );
}
