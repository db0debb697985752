import { t } from '@lingui/core/macro';
import { Pictures } from '@parlour/ui/guide';
import type { ReactElement, ReactNode } from 'react';
import { Arrow, Dial } from './Dial.tsx';
import { House } from './House.tsx';
import { SQUAT_HEIGHT } from './layout.ts';
import { Ghost } from './Preview.tsx';
import { Shafts } from './Shafts.tsx';

const STREET = 128;

// oxfmt-ignore
const LINK = { from: 0, to: 1, shaft: 0, points: [[60, 137], [60, 151], [180, 151], [180, STREET]].map(([x, y]) => ({ x, y })) };

interface StreetProps {
  /** Of each vane, with the wind in the east. */
  directions: number[];
  turning?: number[];
  pinned?: number;
  children?: ReactNode;
}

function Street({ directions, turning = [], pinned, children }: StreetProps): ReactElement {
  return (
    <svg viewBox="0 0 240 160" className="weathervane-picture">
      <path d={`M0 ${STREET}h240v32H0z`} fill="var(--earth)" />
      {directions.map((direction, vane) => (
        <g key={vane} transform={`translate(${10 + vane * 120} 8)`}>
          <House index={vane} foot={SQUAT_HEIGHT} />
          <Dial direction={direction} target={2} isPinned={vane === pinned} isSmall />
          {turning.includes(vane) && <Ghost direction={direction} />}
          <Arrow transform={`translate(50 42) rotate(${direction * 45})`} />
        </g>
      ))}
      <g className="drawn-shafts">{children}</g>
    </svg>
  );
}

const shaft = <Shafts links={[LINK]} />;

export default function Rules(): ReactElement {
  return (
    <Pictures
      rules={[
        [
          <Street key="goal" directions={[2, 2]} />,
          t`Point every vane at its gold mark, in as few turns as par.`,
        ],
        [
          <Street key="turn" directions={[7, 2]} turning={[0]} />,
          t`A turn is one step clockwise. The figure counts the steps to go.`,
        ],
        [
          <Street key="link" directions={[0, 7]} turning={[0, 1]}>
            {shaft}
          </Street>,
          t`A shaft drags the vanes that it points to. Hold a vane to see which.`,
        ],
        [
          <Street key="pin" directions={[0, 0]} pinned={1}>
            {shaft}
          </Street>,
          t`Only a shaft can move a pinned vane.`,
        ],
      ]}
    />
  );
}
