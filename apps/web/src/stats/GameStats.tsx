import { addDays, weekdayOf } from '@parlour/play';
import { countSolved, progressOf } from '@parlour/play/storage';
import { useStore, useToday, type GameEntry } from '@parlour/ui';
import type { ReactElement } from 'react';
import { dayAndMonth } from '../daily/dates.ts';
import { streaksOf } from '../daily/streaks.ts';
import { useCard } from '../home/useCard.ts';
import { BarChart } from './BarChart.tsx';

const WEEKS_SHOWN = 6;

export function GameStats({ game }: { game: GameEntry }): ReactElement {
  const progress = useStore(progressOf(game.id));
  const today = useToday();
  const card = useCard(game);
  const bests = Object.values(progress);
  const { current, longest } = streaksOf(progress, today);
  const figures = {
    Results: bests.length,
    Unaided: bests.filter(({ assisted }) => !assisted).length,
    Perfect: bests.filter(({ perfect }) => perfect).length,
    ...(game.hasDaily && {
      Dailies: countSolved(progress, 'daily'),
      Streak: current,
      'Best streak': longest,
    }),
  };
  const weeks = Array.from({ length: WEEKS_SHOWN }, (_, week) => {
    const monday = addDays(today, 7 * (week + 1 - WEEKS_SHOWN) - weekdayOf(today));
    const solved = bests.filter(
      ({ firstSolved }) => firstSolved >= monday && firstSolved < addDays(monday, 7),
    );
    return { label: dayAndMonth(monday, 3), value: solved.length };
  });
  return (
    <section aria-label={game.title} className="card grid content-between gap-3 p-4">
      <div>
        <h2 className="font-display text-xl">{game.title}</h2>
        <p className="min-h-5 text-sm text-muted">{card?.describeProgress(progress)}</p>
      </div>
      <dl className="grid grid-cols-3 gap-2 text-center">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label} className="flex flex-col-reverse rounded-xl bg-paper py-1.5">
            <dt className="caption">{label}</dt>
            <dd className="font-display text-2xl">{figure}</dd>
          </div>
        ))}
      </dl>
      <BarChart title="New results, by week" bars={weeks} />
    </section>
  );
}
