import { Alert } from '@parlour/ui';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { api } from './api.ts';
import { NoDesigns } from './DesignList.tsx';
import { HallFrame } from './HallFrame.tsx';
import { catchUp } from './outbox.ts';
import { Passes } from './Passes.tsx';
import { Unavailable } from './Placard.tsx';
import { Race } from './Race.tsx';
import { useAnswer } from './useAnswer.ts';
import { spanOf } from './words.ts';

const MINUTE_MS = 60_000;

export default function StandingsPage(): ReactElement {
  const { value: standings, hasFailed } = useAnswer(api.standings);
  const [now, setNow] = useState(Date.now);

  // Left on a classroom's screen, the page follows the race and sees the week out.
  const tick = useEffectEvent(() => {
    setNow(Date.now());
    if (!standings || document.hidden) return;
    void catchUp();
  });
  useEffect(() => {
    const timer = setInterval(() => tick(), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);

  const deadline = (
    <p className="w-full sm:w-auto">
      <span className="caption block">The week ends on Monday at 00:00 UTC</span>{' '}
      <span className="block min-h-7 font-display text-xl">
        {standings && `in ${spanOf(Date.parse(standings.endsAt) - now)}`}
      </span>
    </p>
  );

  return (
    <HallFrame
      title="Standings"
      lead="Each week, the two best designers pass the Test, and earn a badge and three gem lifts a day."
      bar={deadline}
    >
      {hasFailed && <Unavailable />}
      {standings?.clockBehind && (
        <Alert>
          The hall’s clock is behind its last settled week, so no week can end. Please tell its host.
        </Alert>
      )}
      {standings && (
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_20rem]">
          {standings.scores.length === 0 ? (
            <NoDesigns title="The race is wide open" />
          ) : (
            <section aria-labelledby="race">
              <h2 id="race" className="sr-only">
                This week’s race
              </h2>
              <Race runners={standings.scores} />
            </section>
          )}
          <div className="grid gap-5">
            <section className="card prose p-4 text-sm">
              <h2 className="font-display text-xl">How to pass</h2>
              <ul>
                <li>Ratings of 1 to 5 give −1, 0, 1, 2 and 3 points.</li>
                <li>A design qualifies with a positive score from at least three judges.</li>
                <li>Your score is that of your best qualified design.</li>
                <li>A tie goes to who got there first.</li>
              </ul>
            </section>
            <section aria-labelledby="passes" className="card grid gap-3 p-4">
              <h2 id="passes" className="font-display text-xl">
                Past passes
              </h2>
              <Passes passes={standings.passes} />
            </section>
          </div>
        </div>
      )}
    </HallFrame>
  );
}
