import { plural, t } from '@lingui/core/macro';
import type { GameCard, Paper } from '@parlour/ui';
import type { ReactElement } from 'react';

export function Row({ row, marked = [] }: { row: string; marked?: number[] }): ReactElement {
  return (
    <svg role="img" aria-label={t`Lamps: ${row}`} viewBox={`0 0 ${row.length * 10} 12`}>
      {Array.from(row, (sign, at) => (
        <circle
          key={at}
          cx={at * 10 + 5}
          cy="6"
          r="4"
          fill={sign === '1' ? '#999' : '#fff'}
          stroke="#000"
          strokeWidth={marked.includes(at) ? 1.5 : 0.3}
        />
      ))}
    </svg>
  );
}

export const describeRow: Paper<string>['caption'] = ({ length }) =>
  plural(length, { one: '# lamp', other: '# lamps' });

export const card: GameCard = {
  Picture: () => <Row row="101" />,
  rule: t`Put out every lamp. Pressing one also switches its neighbours.`,
  describeProgress: (progress) => t`${Object.keys(progress).length} solved`,
  describeResult: ({ score }) => plural(score, { one: '# press', other: '# presses' }),
};
