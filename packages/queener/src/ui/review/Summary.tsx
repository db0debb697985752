import { clockTime } from '@parlour/play';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { isMoment } from '../../ecs/replaying.ts';
import type { Review } from '../../rules/coach/review.ts';
import { isLesson, momentName, pursuitName } from './words.ts';

/** Each deduction links to its lesson. */
export function TimeSpent({ review: { spent } }: { review: Review }): ReactNode {
  if (spent.length === 0) return null;
  return (
    <table className="queener-spent">
      <caption className="caption">Where the time went</caption>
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
        <p>No long pause, and no mistake.</p>
      ) : (
        <ul aria-label="Long pauses and mistakes" className="level-list">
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
