import { t } from '@lingui/core/macro';
import type { Result } from '@parlour/play';
import type { GameCard } from '@parlour/ui';
import type { ReactElement } from 'react';
import { PADS } from '../content/pads.ts';

const INK = '#2a1f33';

function Picture(): ReactElement {
  return (
    <svg viewBox="0 0 300 200" className="size-full" aria-hidden="true">
      <path d="M0 0h300v200H0z" style={{ fill: 'light-dark(#ffc3b8, #35195a)' }} />
      <circle cx="240" cy="70" r="52" style={{ fill: 'light-dark(#ffe9a8, #c2407e)' }} />
      <path d="M0 150h300v50H0z" style={{ fill: 'light-dark(#b999e6, #170f2e)' }} />
      <rect x="40" y="52" width="220" height="136" rx="24" fill="#b9a582" />
      <rect x="40" y="44" width="220" height="136" rx="24" fill="#f6ead0" />
      {[72, 112].map((x) => (
        <g key={x}>
          <circle cx={x} cy="46" r="19" fill="#fff" stroke={INK} strokeWidth="4" />
          <circle cx={x + 6} cy="50" r="8" fill={INK} />
        </g>
      ))}
      <rect x="53" y="78" width="76" height="50" rx="8" fill={INK} />
      <path
        d="M70 96q21 26 42 0"
        fill="none"
        stroke="#ffb43c"
        strokeWidth="6"
        strokeLinecap="round"
        strokeDasharray="0 8.5"
      />
      <circle cx="71" cy="152" r="15" fill="#17833f" />
      <circle cx="111" cy="152" r="15" fill="#cf2a22" />
      <rect x="138" y="56" width="112" height="112" rx="16" fill={INK} />
      {PADS.slice(0, 4).map(({ colour, path }, at) => (
        <g key={colour} transform={`translate(${145 + (at % 2) * 52} ${at < 2 ? 63 : 115})`}>
          <rect width="46" height="46" rx="10" fill={colour} />
          <path d={path} transform="translate(11 11)" fill={INK} />
        </g>
      ))}
    </svg>
  );
}

export const describeResult = ({ score }: Result): string => t`length ${score}`;

export const card: GameCard = {
  Picture,
  rule: t`Repeat the pads that Fred lights. He adds one every round, and he gloats.`,
  describeResult,
  describeProgress(progress) {
    const best = Math.max(0, ...Object.values(progress).map(({ score }) => score));
    return best > 0 ? t`Best length: ${best}` : t`Not played yet`;
  },
};
