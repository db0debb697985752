import { t } from '@lingui/core/macro';
import { addDays, weekdayOf, type Day } from '@parlour/play';
import { dailyId } from '@parlour/play/storage';
import { formatDay } from '@parlour/play/words';
import { Button, describeBest, Icon, useToday } from '@parlour/ui';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'wouter';
import { describerOf } from '../catalogue.ts';
import { dailyPath, useDailies, type Series } from './useDailies.ts';

const firstOf = (day: Day): Day => `${day.slice(0, 8)}01`;

/** The same date in the month before or after, or that month's last. */
function monthAway(day: Day, step: 1 | -1): Day {
  const first = firstOf(addDays(firstOf(day), step > 0 ? 31 : -1));
  const last = addDays(firstOf(addDays(first, 31)), -1);
  const same = first.slice(0, 8) + day.slice(8);
  return same < last ? same : last;
}

function weeksOf(day: Day): Day[][] {
  const monday = addDays(firstOf(day), -weekdayOf(firstOf(day)));
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => addDays(monday, week * 7 + weekday)),
  ).filter((week) => week.some((each) => firstOf(each) === firstOf(day)));
}

function dayAfterKey({ key, currentTarget }: KeyboardEvent, day: Day): Day | undefined {
  if (key === 'PageUp' || key === 'PageDown') return monthAway(day, key === 'PageUp' ? -1 : 1);
  const right = getComputedStyle(currentTarget).direction === 'rtl' ? -1 : 1;
  const step = {
    ArrowLeft: -right,
    ArrowRight: right,
    ArrowUp: -7,
    ArrowDown: 7,
    Home: -weekdayOf(day),
    End: 6 - weekdayOf(day),
  }[key];
  return step === undefined ? undefined : addDays(day, step);
}

/** A month of dailies. It is one stop for Tab: arrows go by day and week, and Page Up and Down by month. */
export function Calendar({ game, stars, title }: Series & { title: string }): ReactElement {
  const today = useToday();
  const [chosen, setChosen] = useState<Day>();
  const cursor = chosen && chosen < today ? chosen : today;
  const progress = useDailies(game.id, cursor);
  const stop = useRef<HTMLAnchorElement>(null);
  const weeks = weeksOf(cursor);
  const isLatest = firstOf(cursor) === firstOf(today);

  function onKeyDown(event: KeyboardEvent, from: Day): void {
    const day = !event.altKey && dayAfterKey(event, from);
    if (!day) return;
    event.preventDefault();
    flushSync(() => setChosen(day));
    stop.current?.focus();
  }

  function cell(day: Day): ReactElement {
    const best = progress[dailyId(day, stars)];
    const number = Number(day.slice(8));
    const date = formatDay(day, { day: 'numeric', month: 'long' });
    if (day > today) return <span className="text-muted">{number}</span>;
    return (
      <Link
        ref={day === cursor ? stop : undefined}
        href={dailyPath({ game, stars }, day)}
        tabIndex={day === cursor ? 0 : -1}
        aria-label={
          best ? t`${date}, ${title}. ${describeBest(best, describerOf(game))}` : t`${date}, ${title}`
        }
        aria-current={day === today ? 'date' : undefined}
        className={`relative flex min-h-touch flex-wrap place-content-center items-center rounded-xl border-2 font-semibold *:size-3 hover:border-edge ${day === today ? 'border-ink' : 'border-surface'} ${best ? 'bg-accent text-on-accent' : 'bg-paper'}`}
        onKeyDown={(event) => onKeyDown(event, day)}
      >
        {number}
        {best && <Icon name={best.perfect ? 'star' : 'check'} />}
      </Link>
    );
  }

  return (
    <div className="card p-[6px] sm:p-3">
      <div className="flex items-center">
        <Button
          look="quiet"
          icon="back"
          aria-label={t`Earlier`}

          onClick={() => setChosen(monthAway(cursor, -1))}
        />
        <h3 id="month" className="min-w-0 flex-1 text-center font-display text-lg" aria-live="polite">
          {formatDay(cursor, { month: 'long', year: 'numeric' })}
        </h3>
        <Button
          look="quiet"
          icon="back"
          aria-label={t({ message: 'Later', context: 'month' })}
          aria-disabled={isLatest}
          className="-scale-x-100"
          onClick={() => isLatest || setChosen(monthAway(cursor, 1))}
        />
      </div>
      <table
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA's own date picker is such a table
        role="grid"
        aria-labelledby="month"
        className="w-full table-fixed text-center text-sm [&_td]:p-0"
      >
        <thead className="caption">
          <tr>
            {weeks[0].map((day) => (
              <th key={day} scope="col" className="py-1" aria-label={formatDay(day, { weekday: 'long' })}>
                {formatDay(day, { weekday: 'narrow' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]} className="h-touch">
              {week.map((day) => (
                <td key={day}>{firstOf(day) === firstOf(cursor) && cell(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
