import { t } from '@lingui/core/macro';
import { almanacOf, progressOf, sumOf, tallyOf } from '@parlour/play/storage';
import { PageFrame, useStore, useToday, type GameEntry } from '@parlour/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { cards, catalogue } from '../catalogue.ts';
import { streaksOf } from '../daily/streaks.ts';
import { SiteNav } from '../shell/SiteNav.tsx';
import { TrendTable } from './TrendTable.tsx';

function GameStats({ game }: { game: GameEntry }): ReactNode {
  const progress = useStore(progressOf(game.id));
  const today = useToday();
  const card = cards.get(game.id);
  const almanac = useStore(almanacOf(game.id));
  const dailies = sumOf(Object.values(almanac));
  const tally = sumOf([tallyOf(Object.values(progress)), dailies]);
  const { current, longest } = streaksOf(almanac, today);
  if (tally.results === 0) return null;
  const figures = Object.entries({
    [t`Results`]: tally.results,
    [t`Unaided`]: tally.unaided,
    [t`Perfect`]: tally.perfect,
    [t`Dailies`]: dailies.results,
    [t`Streak`]: current,
    [t`Best streak`]: longest,
  }).filter(([, figure]) => figure > 0);
  return (
    <section
      aria-label={game.title}
      className="card @container grid grid-cols-1 content-start gap-3 p-gutter"
    >
      <div>
        <h2 className="font-display text-xl">{game.title}</h2>
        <p className=" text-sm text-muted">{card?.describeProgress(progress)}</p>
      </div>
      <dl className="grid grid-cols-[repeat(auto-fit,minmax(max(4rem,30%),1fr))] gap-2 text-center">
        {figures.map(([label, figure]) => (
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

      nav={<SiteNav />}
    >
      <div className="peer grid grid-cols-[repeat(auto-fill,minmax(min(22rem,100%),1fr))] gap-3">
        {catalogue.map((game) => (
          <GameStats key={game.id} game={game} />
        ))}
      </div>
      <div className="hidden justify-items-start gap-3 peer-empty:grid">
        <p className="text-muted">{t`Solve a puzzle, and your results will be here.`}</p>
        <Link href="/" className="button button-primary">{t`Play`}</Link>
      </div>
    </PageFrame>
  );
}
