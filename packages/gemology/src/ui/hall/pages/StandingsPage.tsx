import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { formatDay } from '@parlour/play/words';
import { hallApi } from '@parlour/protocol/client';
import { playerRecord } from '@parlour/protocol/records';
import type { Runner, Standings } from '@parlour/protocol/schemas/hall';
import { Alert, useStore } from '@parlour/ui';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { TablePicture } from '../../TablePicture.tsx';
import { addressOfDesign } from '../place.ts';
import { Badge } from '../player/Badge.tsx';
import { catchUp } from '../post/catchUp.ts';
import { pointsOf, spanOf, tallyOf, toldApart } from '../words.ts';
import { NoDesigns } from './DesignList.tsx';
import { HallFrame } from './HallFrame.tsx';
import { Unavailable } from './Placard.tsx';
import { useAnswer } from './useAnswer.ts';

const JUDGES_NEEDED = 3;

function prospectOf({ passing, qualified, judgments }: Runner): string {
  if (passing) return t`On course to pass`;
  if (qualified) return t`Qualified`;
  return judgments < JUDGES_NEEDED
    ? t`Needs ${plural(JUDGES_NEEDED - judgments, { one: '# more judge', other: '# more judges' })}`
    : t`Needs a positive score`;
}

function Race({ runners }: { runners: Runner[] }): ReactElement {
  const playerId = useStore(playerRecord)?.id;
  const highest = Math.max(1, ...runners.map(({ score }) => score));
  return (
    <ol className="grid gap-2">
      {runners.map((runner, index) => (
        <li key={runner.designerId} className="card hall-runner" data-passing={runner.passing || undefined}>
          <span className="text-center font-display text-xl tabular-nums">{index + 1}</span>
          <div className="aspect-3/2 overflow-hidden rounded-lg">
            <TablePicture board={runner.board} />
          </div>
          <div className="grid gap-1 text-sm wrap-anywhere">
            <p>
              <Trans>
                <bdi className="font-display text-lg/tight">
                  {toldApart(runner.designer, runner.namesake)}
                </bdi>
                {runner.designerId === playerId && ` ${t`(you)`}`} with{' '}
                <Link href={addressOfDesign(runner.designId, runner)} className="link">
                  <bdi>{runner.title}</bdi>
                </Link>
              </Trans>
            </p>
            <div className="hall-bar">
              <div style={{ width: `${(100 * Math.max(0, runner.score)) / highest}%` }} />
            </div>
            <div className="flex flex-wrap justify-between gap-x-3">
              <p className="font-semibold">{tallyOf(runner)}</p>
              <p className={runner.passing ? 'font-semibold text-brass' : 'text-muted'}>
                {runner.passing && <Badge />} {prospectOf(runner)}
              </p>
            </div>
          </div>
        </li>
      ))}
    </ol>
  );
}

function Passes({ passes }: Pick<Standings, 'passes'>): ReactElement {
  const weeks = [...new Set(passes.map(({ week }) => week))];
  if (weeks.length === 0) return <p className="text-sm text-muted">{t`Nobody has passed yet.`}</p>;
  return (
    <>
      {weeks.map((week) => (
        <div key={week} className="grid gap-2">
          <h3 className="caption">{t`Week of ${formatDay(week)}`}</h3>
          <ul className="grid gap-2">
            {passes
              .filter((pass) => pass.week === week)
              .map(({ designerId, designer, namesake, title, score }) => (
                <li key={designerId} className="flex items-center gap-2.5">
                  <Badge className="size-9" />
                  <p className="min-w-0 text-sm wrap-anywhere text-muted">
                    <span className="block font-display text-base text-ink">
                      <bdi>{toldApart(designer, namesake)}</bdi>
                    </span>{' '}
                    <Trans>
                      {pointsOf(score)} for {title === null ? t`a design since removed` : <bdi>{title}</bdi>}
                    </Trans>
                  </p>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </>
  );
}

const MINUTE_MS = 60_000;

export default function StandingsPage(): ReactElement {
  const { value: standings, hasFailed } = useAnswer(hallApi.standings);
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
      <span className="caption block">{t`The week ends on Monday at 00:00 UTC`}</span>{' '}
      <span className="block min-h-7 font-display text-xl">
        {standings && t`in ${spanOf(Date.parse(standings.endsAt) - now)}`}
      </span>
    </p>
  );

  return (
    <HallFrame
      title={t`Standings`}
      lead={t`Each week, the two best designers pass the Test, and earn a badge and three gem lifts a day.`}
      bar={deadline}
    >
      {hasFailed && <Unavailable />}
      {standings?.clockBehind && (
        <Alert>{t`The hall’s clock is behind its last settled week. Please tell its host.`}</Alert>
      )}
      {standings && (
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_20rem]">
          {standings.scores.length === 0 ? (
            <NoDesigns title={t`The race is wide open`} />
          ) : (
            <section aria-labelledby="race">
              <h2 id="race" className="sr-only">
                {t`This week’s race`}
              </h2>
              <Race runners={standings.scores} />
            </section>
          )}
          <div className="grid gap-5">
            <section className="card prose p-4 text-sm">
              <h2 className="font-display text-xl">{t`How to pass`}</h2>
              <ul>
                <li>{t`Ratings of 1 to 5 give −1, 0, 1, 2 and 3 points.`}</li>
                <li>{t`A design qualifies with a positive score from at least three judges.`}</li>
                <li>{t`Your score is that of your best qualified design.`}</li>
                <li>{t`A tie goes to who got there first.`}</li>
              </ul>
            </section>
            <section aria-labelledby="passes" className="card grid gap-3 p-4">
              <h2 id="passes" className="font-display text-xl">
                {t`Past passes`}
              </h2>
              <Passes passes={standings.passes} />
            </section>
          </div>
        </div>
      )}
    </HallFrame>
  );
}
