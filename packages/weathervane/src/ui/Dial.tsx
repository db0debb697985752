import { useState, type ReactElement } from 'react';
import { POSITIONS, stepsShort, wrap } from '../rules/level.ts';
import { ROOF } from './layout.ts';
import './roofs.css';

const STEP_DEGREES = 360 / POSITIONS;

/** The direction counted on past a full circle, so that the vane swings the short way from 7 to 0. */
function useUnwound(direction: number): number {
  const [steps, setSteps] = useState(direction);
  if (wrap(steps) !== direction) setSteps(steps + wrap(direction - steps + 3) - 3);
  return steps;
}

interface DialProps {
  direction: number;
  target: number;
  isPinned?: boolean;
}

/** A vane's compass ring, with the wind's mark and the steps that it is short. */
export function Dial({ direction, target, isPinned }: DialProps): ReactElement {
  const short = stepsShort(direction, target);
  return (
    <g
      className="dial"
      transform={`translate(${ROOF.dialX} ${ROOF.dialY})`}
      data-true={short === 0 || undefined}
    >
      <circle className="dial-face" r={ROOF.dialRadius} />
      <circle className="dial-ticks" r="24.5" pathLength="80" />
      <path className="dial-wind" d="M0-38l6 8H-6z" transform={`rotate(${target * STEP_DEGREES})`} />
      <g className="dial-badge" transform="translate(35 14.5)">
        <circle r="9" />
        {short === 0 ? <path d="m-4.5 0 3.5 4 6-7.5" /> : <text y="4.7">{short}</text>}
      </g>
      {isPinned && (
        <g className="dial-pin" transform="translate(-35 14.5)">
          <circle r="9" />
          <path d="M-4.5-1h9v6.5h-9zM-2.7-1v-2a2.7 2.7 0 0 1 5.4 0v2" />
        </g>
      )}
    </g>
  );
}

export function Arrow({ transform }: { transform?: string }): ReactElement {
  return (
    <g className="arrow" transform={transform}>
      <path d="M0-27l8 16-6.3-3V7l6 6v11L0 18l-7.7 6V13l6-6v-21L-8-11z" />
      <circle r="3.4" />
    </g>
  );
}

/** The arrow laid over a dial. It is an element of its own, so that it swings without being repainted. */
export function SwingingArrow({ direction }: { direction: number }): ReactElement {
  const steps = useUnwound(direction);
  return (
    <div className="swinging-arrow" style={{ transform: `rotate(${steps * STEP_DEGREES}deg)` }}>
      <svg viewBox="-10 -28 20 56" aria-hidden="true">
        <Arrow />
      </svg>
    </div>
  );
}
