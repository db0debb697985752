import { formatDay } from '@parlour/play/words';
import type { ReactElement } from 'react';
import type { Standings } from './api.ts';
import { Badge } from './Badge.tsx';
import { pointsOf } from './words.ts';

export function Passes({ passes }: Pick<Standings, 'passes'>): ReactElement {
  const weeks = [...new Set(passes.map(({ week }) => week))];
  if (weeks.length === 0) return <p className="text-sm text-muted">Nobody has passed yet.</p>;
  return (
    <>
      {weeks.map((week) => (
        <div key={week} className="grid gap-2">
          <h3 className="caption">Week of {formatDay(week)}</h3>
          <ul className="grid gap-2">
            {passes
              .filter((pass) => pass.week === week)
              .map(({ designerId, designer, title, score }) => (
                <li key={designerId} className="flex items-center gap-2.5">
                  <Badge className="size-9" />
                  <p className="min-w-0 text-sm wrap-anywhere text-muted">
                    <span className="block font-display text-base text-ink">
                      <bdi>{designer}</bdi>
                    </span>{' '}
                    {pointsOf(score)} for {title === null ? 'a design since removed' : <bdi>{title}</bdi>}
                  </p>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </>
  );
}
