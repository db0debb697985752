import { t } from '@lingui/core/macro';
import type { Result } from '@parlour/play';
import { countSolved } from '@parlour/play/storage';
import { clockTime } from '@parlour/play/words';
import type { GameCard } from '@parlour/ui';
import type { ReactElement } from 'react';
import { SCENARIOS } from '../content/scenarios.ts';
import type { Medal } from '../rules/content.ts';
import { MEDALS } from '../words/names.ts';
import { Scenery, type Piece } from './scene/Sprite.tsx';

const SHORE = 'M34 78C30 48 70 30 112 28c46-3 92 12 96 46 4 36-38 62-88 62-44 0-82-22-86-58z';

const PIECES: Piece[] = [
  ['wave', 4, 14, 30],
  ['wave', 200, 6, 30],
  ['wave', 14, 122, 30],
  ['boat', 198, 112, 32],
  ['forest', 58, 14, 40],
  ['rock', 140, 10, 38],
  ['warehouse', 98, 22, 48],
  ['grove', 168, 34, 34],
  ['lumberjack', 44, 48, 40],
  ['townhouse', 142, 54, 40],
  ['cottage', 68, 82, 38],
  ['fishery', 124, 92, 40],
  ['carrier', 104, 76, 22],
  ['planks', 107, 66, 16],
];

function Picture(): ReactElement {
  return (
    <div className="relative size-full">
      <svg viewBox="0 0 240 160" className="size-full" aria-hidden="true">
        <path d="M0 0h240v160H0z" style={{ fill: 'light-dark(#3aa6c9, #123a5a)' }} />
        <path d={SHORE} fill="none" stroke="#9be8e0" strokeOpacity={0.35} strokeWidth={36} />
        <path
          d={SHORE}
          strokeWidth={14}
          style={{ fill: 'light-dark(#96c961, #4f8050)', stroke: 'light-dark(#f4e3b2, #b3a37c)' }}
        />
      </svg>
      <Scenery pieces={PIECES} width={240} />
    </div>
  );
}

export const describeResult = ({ score, facts }: Result): string =>
  t`${clockTime(score)}, ${MEDALS[facts?.medal as Medal] ?? MEDALS.bronze}`;

export const card: GameCard = {
  Picture,
  rule: t`Lay out a settlement so that its carriers keep every house supplied.`,
  describeProgress: (progress) => t`${countSolved(progress, 'level')} of ${SCENARIOS.length} islands settled`,
  describeResult,
  scoring: { size: (side) => t`${side} across`, amount: clockTime },
};
