import { plural, t } from '@lingui/core/macro';
import type { Tally } from '@parlour/play/storage';
import { commaList, nameOption } from '@parlour/play/words';
import type { GameCard } from '@parlour/ui';
import type { ReactElement } from 'react';
import { medianOf, trendOf } from './trends.ts';

type Scoring = NonNullable<GameCard['scoring']>;

function Sparkline({ values }: { values: number[] }): ReactElement {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map(
    (value, at) =>
      `${(at / (values.length - 1)) * 60},${high === low ? 8 : 15 - (14 * (value - low)) / (high - low)}`,
  );
  return (
    <svg viewBox="-1 0 62 16" className="h-4 w-15 fill-none stroke-accent stroke-[1.5]" aria-hidden="true">
      <polyline points={points.join(' ')} strokeLinejoin="round" strokeLinecap="round" />
    </svg>
  );
}

/** Results by size and difficulty: the best, the usual, and which way they are going. */
export function TrendTable({ tally, scoring }: { tally: Tally; scoring: Scoring }): ReactElement {
  const { amount, size: nameSize } = scoring;
  const rows = tally.series
    .map((series) => ({ ...series, recent: series.recent.map(([, value]) => value) }))
    .sort(
      (a, b) => (a.stars ?? 1) - (b.stars ?? 1) || a.size - b.size || medianOf(a.recent) - medianOf(b.recent),
    );
  const hasTrend = rows.some(({ recent }) => recent.length > 1);
  const unsized = rows.reduce((left, { count }) => left - count, tally.results);
  const againstPar = (value: number): string =>
    value === 0 ? t`On par` : value < 0 ? t`${amount(-value)} under par` : t`${amount(value)} over par`;
  const describeTrend = (change?: number): string =>
    change === undefined
      ? ''
      : change === 0
        ? t`Steady`
        : change < 0
          ? t`${amount(-change)} better`
          : t`${amount(change)} worse`;
  return (
    <>
      {rows.length > 0 && (
        <table className="w-full table-fixed text-start text-sm wrap-anywhere [&_tr>*]:py-1 [&_tr>*]:pe-2 [&_tr>*]:text-start @max-[15rem]:[&_tr]:grid @max-[15rem]:[&_tr]:grid-cols-2">
          <thead className="caption">
            <tr>
              {[t`Puzzles`, t`Best`, t`Usual`, ...(hasTrend ? [t`Trend`] : [])].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ size, stars, difficulty, isAgainstPar, count, best, recent }) => {
              const format = isAgainstPar ? againstPar : amount;

              return (
                <tr key={`${size} ${stars} ${difficulty} ${isAgainstPar}`} className="border-t border-line">
                  <th scope="row" className="font-semibold">
                    {commaList([
                      nameSize(size),
                      stars && plural(stars, { 2: 'two stars', 3: 'three stars', other: '# stars' }),
                      difficulty && nameOption(difficulty),
                    ])}{' '}
                    <span className="caption block font-normal">{t`${count} solved`}</span>
                  </th>
                  <td>{format(best)}</td>
                  <td>{format(medianOf(recent))}</td>
                  {hasTrend && (
                    <td className="text-xs text-muted">
                      {recent.length > 1 && <Sparkline values={recent} />}
                      {describeTrend(trendOf(recent))}
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      {unsized > 0 && (
        <p className="text-sm text-muted">{t`Not counted by size: ${plural(unsized, { one: '# result', other: '# results' })} stored without one.`}</p>
      )}
    </>
  );
}
