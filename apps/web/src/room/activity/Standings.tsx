import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { shareOf, type Standing } from './places.ts';
import { describeScore } from './words.ts';

export interface Line {
  id: string;
  name: string;
  place?: number;
  score: string;
  /** From 0 to 1. */
  share: number;
  isDone: boolean;
}

interface ListProps {
  you: string;
  className?: string;
}

const Bar = ({
  share,
  isDone,
  className = 'h-[0.35em]',
}: Pick<Line, 'share' | 'isDone'> & { className?: string }): ReactElement => (
  <div className={`mt-[0.1em] overflow-hidden rounded-full bg-line ${className}`}>
    <div
      className={`h-full rounded-full motion-safe:transition-[width] forced-colors:bg-[Highlight] ${isDone ? 'bg-good' : 'bg-brass'}`}
      style={{ width: `${100 * share}%` }}
    />
  </div>
);

/** A bar for each, sized by the text round it. It is no live region. On a phone the player's own is on top. */
export function Lines({
  label,
  lines,
  you,
  className = '',
}: ListProps & { label: string; lines: Line[] }): ReactElement {
  if (lines.length === 0) return <p className="text-muted">{t`Nobody has begun yet.`}</p>;
  return (
    <ol aria-label={label} className={`max-sm:flex max-sm:flex-col ${className}`}>
      {lines.map(({ id, name, place, score, share, isDone }) => (
        <li key={id} className={`break-inside-avoid pb-[0.4em] ${id === you ? 'order-first' : ''}`}>
          <div className="flex items-baseline gap-[0.5em] leading-tight">
            <span className="min-w-[1.2em] font-display text-muted tabular-nums">{place}</span>{' '}
            <span className={`min-w-0 flex-1 wrap-anywhere font-semibold ${id === you ? 'text-accent' : ''}`}>
              <bdi>{name}</bdi>
              {id === you && ` ${t`(you)`}`}
            </span>{' '}
            <span
              className={`whitespace-nowrap tabular-nums ${isDone ? 'font-semibold text-good' : 'text-muted'}`}
            >
              {score}
            </span>
          </div>
          <Bar share={share} isDone={isDone} />
        </li>
      ))}
    </ol>
  );
}

export function Standings({ standings, ...list }: ListProps & { standings: Standing[] }): ReactElement {
  const lines = standings.map((each) => ({
    ...each,
    score: describeScore(each),
    share: shareOf(each),
    isDone: Boolean(each.result),
  }));
  return <Lines label={t`Standings`} lines={lines} {...list} />;
}

/** Everyone's progress as one, with no name. */
export function Together({ share, children }: { share: number; children: string }): ReactElement {
  return (
    <div className="grid gap-[0.3em]">
      <p className="font-display text-[1.5em]/tight">{children}</p>
      <Bar share={share} isDone={share >= 1} className="h-[1em]" />
    </div>
  );
}
