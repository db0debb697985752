import { t } from '@lingui/core/macro';
import { formatDay } from '@parlour/play/words';
import { addDays, weekdayOf, type Day } from '@parlour/play';
import { dailyId, dailyQuery } from '@parlour/play/storage';
import { Button, describeBest, Icon, PageFrame, starredTitle, useToday, type GameEntry } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { dailyGames, describerOf } from '../catalogue.ts';
import { SiteNav } from '../shell/SiteNav.tsx';
import { Today } from './Today.tsx';
import { useDailies } from './useDailies.ts';

interface CalendarProps {
  game: GameEntry;
  /** The first day of the month. */
  month: Day;
  today: Day;
  stars?: number;
}

/** One month of a game's dailies. */
function Calendar({ game, month, today, stars }: CalendarProps): ReactElement {
  const title = stars ? starredTitle(game.title, stars) : game.title;
  const progress = useDailies(game.id, month);
  const days = Array.from({ length: 31 }, (_, offset) => addDays(month, offset)).filter((day) =>
    day.startsWith(month.slice(0, 7)),
  );
  return (
    <section aria-label={t`${title} archive`} className="card min-w-0 p-3">
      <h3 className="mb-2 px-1 font-display text-lg">{title}</h3>
      <div className="caption mb-1 grid grid-cols-7 gap-1 text-center" aria-hidden="true">
        {days
          .slice(0, 7)
          .sort((a, b) => weekdayOf(a) - weekdayOf(b))
          .map((day) => (
            <span key={day} className="truncate">
              {formatDay(day, { weekday: 'short' })}
            </span>
          ))}
      </div>
      <ol className="grid grid-cols-7 gap-1 text-sm">
        {days.map((day, offset) => {
          const best = progress[dailyId(day, stars)];
          const box = 'flex h-9 items-center justify-center rounded-lg';
          return (
            <li key={day} style={{ gridColumn: weekdayOf(day) + 1 }} aria-hidden={day > today || undefined}>
              {day > today ? (
                <span className={`${box} text-muted`}>{offset + 1}</span>
              ) : (
                <Link
                  href={`/${game.id}?${new URLSearchParams(dailyQuery(day, stars))}`}
                  aria-label={`${formatDay(day, { day: 'numeric', month: 'long' })}, ${title}${best ? `, ${describeBest(best, describerOf(game)).toLocaleLowerCase()}` : ''}`}
                  aria-current={day === today ? 'date' : undefined}
                  className={`${box} border-2 font-semibold *:size-3 hover:border-edge ${day === today ? 'border-ink' : 'border-transparent'} ${best ? 'bg-accent text-on-accent' : 'bg-paper'}`}
                >
                  {offset + 1}
                  {best && <Icon name={best.perfect ? 'star' : 'check'} />}
                </Link>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

const monthOf = (day: Day): Day => `${day.slice(0, 8)}01`;

export default function DailyPage(): ReactElement {
  const today = useToday();
  const [chosen, setChosen] = useState<Day>();
  const month = chosen ?? monthOf(today);
  const isLatest = month >= monthOf(today);
  return (
    <PageFrame
      title={t`Daily puzzles`}
      lead={t`The same for everyone, gentle on Monday and hardest on Sunday.`}
      nav={<SiteNav />}
    >
      <Today />
      <div className="mt-6 mb-2 flex flex-wrap items-center gap-2">
        <h2 className="flex-auto font-display text-xl" aria-live="polite">
          {t`Archive: ${formatDay(month, { month: 'long', year: 'numeric' })}`}
        </h2>
        <div className="flex flex-wrap gap-2">
          <Button onClick={() => setChosen(monthOf(addDays(month, -1)))}>{t`Earlier`}</Button>
          <Button aria-disabled={isLatest} onClick={() => isLatest || setChosen(monthOf(addDays(month, 31)))}>
            {t`Later`}
          </Button>
        </div>
      </div>
      <div className="grid gap-3 md:grid-cols-2 xl:grid-cols-4">
        {dailyGames.map((game) => (
          <Calendar key={game.id} game={game} month={month} today={today} />
        ))}
        {dailyGames.map(
          (game) =>
            game.dailyStars && (
              <Calendar key={game.id} game={game} month={month} today={today} stars={game.dailyStars} />
            ),
        )}
      </div>
    </PageFrame>
  );
}
