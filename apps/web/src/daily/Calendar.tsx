import { addDays, formatDay, weekdayOf, type Day } from '@parlour/play';
import { dailyId, progressOf } from '@parlour/play/storage';
import { describeBest, Icon, useStore, type GameEntry } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';

interface CalendarProps {
  game: GameEntry;
  /** The first day of the month. */
  month: Day;
  today: Day;
}

/** One month of a game's dailies. */
export function Calendar({ game, month, today }: CalendarProps): ReactElement {
  const progress = useStore(progressOf(game.id));
  const days = Array.from({ length: 31 }, (_, offset) => addDays(month, offset)).filter((day) =>
    day.startsWith(month.slice(0, 7)),
  );
  return (
    <section aria-label={`${game.title} archive`} className="card min-w-0 p-3">
      <h3 className="mb-2 px-1 font-display text-lg">{game.title}</h3>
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
          const best = progress[dailyId(day)];
          const box = 'flex h-9 items-center justify-center rounded-lg';
          return (
            <li key={day} style={{ gridColumn: weekdayOf(day) + 1 }} aria-hidden={day > today || undefined}>
              {day > today ? (
                <span className={`${box} text-muted`}>{offset + 1}</span>
              ) : (
                <Link
                  href={`/${game.id}?daily=${day}`}
                  aria-label={`${formatDay(day, { day: 'numeric', month: 'long' })}, ${game.title}${best ? `, ${describeBest(best, 'solved')}` : ''}`}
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
