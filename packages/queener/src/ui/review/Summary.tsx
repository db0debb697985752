import { t } from '@lingui/core/macro';
import { clockTime } from '@parlour/play/words';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { isMoment } from '../../ecs/replaying.ts';
import type { Beat, Review } from '../../rules/coach/review.ts';
import { isLesson, momentName, pursuitName } from './words.ts';

/** Each deduction links to its lesson. */
export function TimeSpent({ review: { spent } }: { review: Review }): ReactNode {
  if (spent.length === 0) return null;
  return (
    <table className="queener-spent">
      <caption className="caption">{t`Where the time went`}</caption>
      <tbody>
        {spent.map(({ on, seconds }) => (
          <tr key={on}>
            <th scope="row">
              {isLesson(on) ? (
                <Link href={`/queener/lessons?lesson=${on}`} className="link">
                  {pursuitName(on)}
                </Link>
              ) : (
                pursuitName(on)
              )}
            </th>
            <td>
              <span>
                <i style={{ flexGrow: seconds / spent[0].seconds }} />
                {clockTime(seconds)}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Summary({ review, goTo }: { review: Review; goTo(step: number): void }): ReactElement {
  const moments = [...review.beats.entries()].filter(([, beat]) => isMoment(beat));
  return (
    <div className="grid gap-4">
      <TimeSpent review={review} />
      {moments.length === 0 ? (
        <p>{t`No long pause, and no mistake.`}</p>
      ) : (
        <ul aria-label={t`Long pauses and mistakes`} className="level-list">
          {moments.map(([step, beat]) => (
            <li key={step}>
              <button type="button" className="level" onClick={() => goTo(step)}>
                <span className="level-number">{step + 1}</span>{' '}
                <span className="min-w-0 flex-1">
                  <span className="block font-semibold">{momentName(beat)}</span>{' '}
                  <span className="block text-xs text-muted">
                    {pursuitName(beat.waiting?.kind ?? 'trial')}
                  </span>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

interface ScrubberProps {
  beats: Beat[];
  step: number;
  goTo(step: number): void;
}

/** A slider through the game, under a bar for the time that each move took. A dot tops a mistake. */
export function Scrubber({ beats, step, goTo }: ScrubberProps): ReactElement {
  const longest = Math.max(1, ...beats.map(({ seconds }) => seconds));
  return (
    <div className="queener-scrubber">
      <div aria-hidden="true">
        {beats.map(({ seconds, isPause, isMistake }, move) => (
          <i
            key={move}
            data-pause={isPause || undefined}
            data-mistake={isMistake || undefined}
            style={{ height: `${(100 * seconds) / longest}%` }}
          />
        ))}
      </div>
      <input
        type="range"
        aria-label={t`Move`}
        min={0}
        max={beats.length}
        value={step}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
    </div>
  );
}
