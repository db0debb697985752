import { plural, t } from '@lingui/core/macro';
import type { Result } from '@parlour/play';
import { countSolved, levelId } from '@parlour/play/storage';
import type { GameCard } from '@parlour/ui';
import type { ReactElement } from 'react';
import { course, retired } from '../content/levels.ts';
import { Arrow, Dial } from './Dial.tsx';
import { House } from './House.tsx';

function Picture(): ReactElement {
  return (
    <svg viewBox="0 0 300 200" className="weathervane-picture" aria-hidden="true">
      <path d="M0 130q50-35 110-12t190-14v96H0z" fill="var(--hill-far)" />
      <path d="M0 165q80-25 150-5t150-8v48H0z" fill="var(--hill-near)" />
      {[7, 1, 3].map((direction, index) => (
        <g key={index} transform={`translate(${8 + index * 92} ${index === 1 ? 26 : 40})`}>
          <House index={index} />
          <Dial direction={direction} target={1} />
          <Arrow transform={`translate(50 42) rotate(${direction * 45})`} />
        </g>
      ))}
      <path d="M0 186h300v14H0z" fill="var(--street)" />
    </svg>
  );
}

export const describeResult = ({ score, par = 0 }: Result): string =>
  t`${plural(score, { one: '# move', other: '# moves' })}, par ${par}`;

export const card: GameCard = {
  Picture,
  rule: t`Turn geared vanes until every one points with the wind.`,
  describeProgress(progress) {
    const levels = [...course, ...retired.filter(({ id }) => progress[levelId(id)])];
    return t`${countSolved(progress, 'level')} of ${levels.length} levels solved`;
  },
  describeResult,
  scoring: {
    size: (vanes) => plural(vanes, { one: '# vane', other: '# vanes' }),
    amount: (moves) => plural(moves, { one: '# move', other: '# moves' }),
  },
};
