import { addDays, formatDay, type Day } from '@parlour/play';
import { Button, PageFrame, useToday } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { dailyGames } from '../catalogue.ts';
import { SiteNav } from '../shell/SiteNav.tsx';
import { Calendar } from './Calendar.tsx';
import { Today } from './Today.tsx';

const monthOf = (day: Day): Day => `${day.slice(0, 8)}01`;

export default function DailyPage(): ReactElement {
  const today = useToday();
  const [chosen, setChosen] = useState<Day>();
  const month = chosen ?? monthOf(today);
  const isLatest = month >= monthOf(today);
  return (
    <PageFrame
      title="Daily puzzles"
      lead="The same for everyone, gentle on Monday and hardest on Sunday."
      nav={<SiteNav />}
    >
      <Today />
      <div className="mt-6 mb-2 flex flex-wrap items-center gap-2">
        <h2 className="flex-auto font-display text-xl" aria-live="polite">
          {`Archive: ${formatDay(month, { month: 'long', year: 'numeric' })}`}
        </h2>
        <div className="flex flex-wrap gap-2">
          <Button onClick={() => setChosen(monthOf(addDays(month, -1)))}>Earlier</Button>
          <Button aria-disabled={isLatest} onClick={() => isLatest || setChosen(monthOf(addDays(month, 31)))}>
            Later
          </Button>
        </div>
      </div>
      <div className="grid gap-3 md:grid-cols-2 xl:grid-cols-4">
        {dailyGames.map((game) => (
          <Calendar key={game.id} game={game} month={month} today={today} />
        ))}
      </div>
    </PageFrame>
  );
}
