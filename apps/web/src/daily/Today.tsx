import { t } from '@lingui/core/macro';

import type { Day } from '@parlour/play';
import { formatDay } from '@parlour/play/words';
import { almanacOf, coverOf, dailyId, dailyQuery, isUnfinished } from '@parlour/play/storage';
import { DailyResultButton, describeBest, Icon, useStore, useToday, type GameEntry } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { dailyGames, describerOf } from '../catalogue.ts';
import { streaksOf } from './streaks.ts';
import { useDailies } from './useDailies.ts';

/** A game's second daily, as one line under the first. */
function StarLine({ game, today, stars }: { game: GameEntry; today: Day; stars: number }): ReactElement {
  const best = useDailies(game.id, today)[dailyId(today, stars)];
  const { current } = streaksOf(useStore(almanacOf(game.id)), today, 'starred');
  return (
    <Link
      href={`/${game.id}?${new URLSearchParams(dailyQuery(today, stars))}`}
      className="relative block py-1 text-xs font-semibold underline underline-offset-2"
    >
      {best ? t`Today’s ${stars}-star board: solved` : t`Today’s ${stars}-star board`}
      {current > 0 && ` · ${t`${current}-day streak`}`}
    </Link>
  );
}

function DailyTile({ game, today }: { game: GameEntry; today: Day }): ReactElement {
  const best = useDailies(game.id, today)[dailyId(today)];
  const isBegun = isUnfinished(coverOf(game.id, dailyId(today)));
  const describe = describerOf(game);
  const { current, savedBy } = streaksOf(useStore(almanacOf(game.id)), today);
  return (
    <li className="card relative flex min-h-17 flex-wrap items-center gap-3 px-3.5 py-2 hover:border-edge">
      <span
        className="level-number"
        data-solved={best ? true : undefined}
        data-begun={(!best && isBegun) || undefined}
      >
        <Icon name={best ? 'check' : 'next'} />
      </span>
      <div className="min-w-0 grow basis-40">
        <Link
          data-stop
          href={`/${game.id}?daily=${today}`}
          className="font-semibold after:absolute after:inset-0"
        >
          {t`Daily ${game.title}`}
        </Link>
        <p className="text-xs text-muted">
          {best ? describeBest(best, describe) : isBegun ? t`Begun: continue` : t`Waiting for you`}
          {current > 0 && ` · ${t`${current}-day streak`}`}
        </p>
        {game.dailyStars && <StarLine game={game} today={today} stars={game.dailyStars} />}
        {savedBy && (
          <Link
            href={`/${game.id}?daily=${savedBy}`}
            className="relative block py-1 text-xs font-semibold underline underline-offset-2"
          >
            {t`Save your streak: solve yesterday’s ${game.title}`}
          </Link>
        )}
      </div>
      {best && (
        <DailyResultButton game={game.id} title={game.title} day={today} result={best} describe={describe} />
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
      <ul className="grid gap-3 md:grid-cols-2 lg:grid-cols-4">
        {dailyGames.map((game) => (
          <DailyTile key={game.id} game={game} today={today} />
        ))}
      </ul>
    </section>
  );
}
