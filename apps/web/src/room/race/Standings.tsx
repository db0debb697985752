import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { shareOf, type Standing } from './places.ts';
import { describeScore } from './words.ts';

interface StandingsProps {
  standings: Standing[];
  you: string;
  className?: string;
}

/** A bar for each racer, sized by the text round it. It is no live region: a key reads it out. */
export function Standings({ standings, you, className = '' }: StandingsProps): ReactElement {
  if (standings.length === 0) return <p className="text-muted">{t`Nobody has begun yet.`}</p>;
  return (
    <ol aria-label={t`Standings`} className={className}>
      {standings.map((each) => (
        <li key={each.id} className="break-inside-avoid pb-[0.4em]">
          <div className="flex items-baseline gap-[0.5em] leading-tight">
            <span className="min-w-[1.2em] font-display text-muted tabular-nums">{each.place}</span>{' '}
            <span className={`min-w-0 flex-1 truncate font-semibold ${each.id === you ? 'text-accent' : ''}`}>
              <bdi>{each.name}</bdi>
              {each.id === you && ` ${t`(you)`}`}
            </span>{' '}
            <span
              className={`whitespace-nowrap tabular-nums ${each.result ? 'font-semibold text-good' : 'text-muted'}`}
            >
              {describeScore(each)}
            </span>
          </div>
          <div className="mt-[0.1em] h-[0.35em] overflow-hidden rounded-full bg-line">
            <div
              className={`h-full rounded-full motion-safe:transition-[width] forced-colors:bg-[Highlight] ${each.result ? 'bg-good' : 'bg-brass'}`}
              style={{ width: `${100 * shareOf(each)}%` }}
            />
          </div>
        </li>
      ))}
    </ol>
  );
}
