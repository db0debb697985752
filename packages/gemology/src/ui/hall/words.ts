import { listOf, plural } from '@parlour/play';

/** "−1 point", with a minus sign that screen readers say. */
export const pointsOf = (score: number): string =>
  `${score < 0 ? '−' : ''}${plural(Math.abs(score), 'point')}`;

export const tallyOf = ({ score, judgments }: { score: number; judgments: number }): string =>
  judgments === 0 ? 'No judges yet' : `${pointsOf(score)} from ${plural(judgments, 'judge')}`;

/** "2 days and 5 hours", "3 hours and 1 minute", "12 minutes". */
export function spanOf(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  const parts: [number, string][] =
    hours < 24
      ? [
          [hours, 'hour'],
          [minutes % 60, 'minute'],
        ]
      : [
          [Math.floor(hours / 24), 'day'],
          [hours % 24, 'hour'],
        ];
  return listOf(parts.flatMap(([count, unit]) => (count > 0 ? plural(count, unit) : [])));
}
