import { addDays, weekdayOf, type Day } from '@parlour/play';
import { progressOf } from '@parlour/play/storage';
import { Icon, useStore, type GameEntry } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { dayAndMonth } from './dates.ts';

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
    <section aria-label={`${game.title} archive`} className="card p-3">
      <h3 className="mb-2 px-1 font-display text-lg">{game.title}</h3>
      <div className="caption mb-1 grid grid-cols-7 gap-1 text-center" aria-hidden="true">
        {['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'].map((weekday) => (
          <span key={weekday}>{weekday}</span>
        ))}
      </div>
      <ol className="grid grid-cols-7 gap-1 text-sm">
        {days.map((day, offset) => {
          const best = progress[`daily:${day}`];
          const box = 'flex h-9 items-center justify-center rounded-lg';
          return (
            <li key={day} style={{ gridColumn: weekdayOf(day) + 1 }} aria-hidden={day > today || undefined}>
              {day > today ? (
                <span className={`${box} text-muted`}>{offset + 1}</span>
              ) : (
                <Link
                  href={`/${game.id}?daily=${day}`}
                  aria-label={`${dayAndMonth(day)}, ${game.title}${best ? `, solved: ${best.summary}` : ''}`}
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
