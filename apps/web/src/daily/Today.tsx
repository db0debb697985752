import { t } from '@lingui/core/macro';
import type { Day } from '@parlour/play';
import { almanacOf, coverOf, dailyId, isUnfinished } from '@parlour/play/storage';
import { formatDay } from '@parlour/play/words';
import { DailyResultButton, describeBest, Icon, starredTitle, useStore, useToday } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { describerOf } from '../catalogue.ts';
import { streaksOf } from './streaks.ts';
import { allSeries, dailyPath, useDailies, type Series } from './useDailies.ts';

function DailyRow({ today, ...series }: Series & { today: Day }): ReactElement {
  const { game, stars } = series;
  const title = stars ? starredTitle(game.title, stars) : game.title;
  const best = useDailies(game.id, today)[dailyId(today, stars)];
  const isBegun = isUnfinished(coverOf(game.id, dailyId(today, stars)));
  const describe = describerOf(game);
  const { current, savedBy } = streaksOf(useStore(almanacOf(game.id)), today, stars ? 'starred' : 'days');
  return (
    <li className="card relative flex min-h-14 flex-wrap items-center gap-x-2 px-2.5 py-1 hover:border-edge">
      <span
        className="level-number"
        data-solved={best ? true : undefined}
        data-begun={(!best && isBegun) || undefined}
      >
        <Icon name={best ? 'check' : 'next'} />
      </span>
      <div className="min-w-0 grow basis-28">
        <Link
          data-stop
          href={dailyPath(series, today)}
          className="font-semibold after:absolute after:inset-0"
        >
          {t`Daily ${title}`}
        </Link>
        <p className="text-xs text-muted">
          {best ? describeBest(best, describe) : isBegun ? t`Begun: continue` : t`Waiting for you`}
          {current > 0 && (
            <>
              {' · '}
              <span className="inline-block">{t`${current}-day streak`}</span>
            </>
          )}
        </p>
      </div>
      {savedBy && (
        <Link
          href={dailyPath(series, savedBy)}
          aria-label={t`Save your streak: solve yesterday’s ${title}`}
          className="link relative flex min-h-touch w-16 items-center text-center text-xs"
        >
          {t`Save your streak`}
        </Link>
      )}
      {best && (
        <DailyResultButton
          isSmall
          game={game.id}
          title={game.title}
          day={today}
          stars={stars}
          result={best}
          describe={describe}
        />
      )}
    </li>
  );
}

export function Today(): ReactElement {
  const today = useToday();
  return (
    <section aria-labelledby="today">
      <h2 id="today" className="mb-2 font-display text-xl">
        {t`Today, ${formatDay(today, { weekday: 'long', day: 'numeric', month: 'long' })}`}
      </h2>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(18rem,100%),1fr))] gap-1.5 sm:gap-3">
        {allSeries.map((series, at) => (
          <DailyRow key={at} {...series} today={today} />
        ))}
      </ul>
    </section>
  );
}
