import { t } from '@lingui/core/macro';
import { almanacOf, progressOf, sumOf, tallyOf } from '@parlour/play/storage';
import { PageFrame, useStore, useToday, type GameEntry } from '@parlour/ui';
import type { ReactElement } from 'react';
import { cards, catalogue } from '../catalogue.ts';
import { streaksOf } from '../daily/streaks.ts';
import { SiteNav } from '../shell/SiteNav.tsx';
import { TrendTable } from './TrendTable.tsx';

function GameStats({ game }: { game: GameEntry }): ReactElement {
  const progress = useStore(progressOf(game.id));
  const today = useToday();
  const card = cards.get(game.id);
  const almanac = useStore(almanacOf(game.id));
  const dailies = sumOf(Object.values(almanac));
  const tally = sumOf([tallyOf(Object.values(progress)), dailies]);
  const { current, longest } = streaksOf(almanac, today);
  const figures = {
    [t`Results`]: tally.results,
    [t`Unaided`]: tally.unaided,
    [t`Perfect`]: tally.perfect,
    ...(game.offers.includes('daily') && {
      [t`Dailies`]: dailies.results,
      [t`Streak`]: current,
      [t`Best streak`]: longest,
    }),
  };
  return (
    <section aria-label={game.title} className="card grid grid-cols-1 content-start gap-3 p-4">
      <div>
        <h2 className="font-display text-xl">{game.title}</h2>
        <p className="min-h-5 text-sm text-muted">{card?.describeProgress(progress)}</p>
      </div>
      <dl className="grid grid-cols-[repeat(auto-fit,minmax(max(4.5rem,30%),1fr))] gap-2 text-center">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label} className="flex flex-col-reverse rounded-xl bg-paper py-1.5">
            <dt className="caption">{label}</dt>
            <dd className="font-display text-2xl">{figure}</dd>
          </div>
        ))}
      </dl>
      {card?.scoring && <TrendTable tally={tally} scoring={card.scoring} />}
    </section>
  );
}

export default function StatisticsPage(): ReactElement {
  return (
    <PageFrame
      title={t`Statistics`}
      lead={t`Your results by size and difficulty. A streak counts dailies solved by the end of the next day.`}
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
