import { useState, type ReactElement } from 'react';
import { POSITIONS, stepsShort, wrap } from '../rules/level.ts';
import { ROOF } from './layout.ts';
import './roofs.css';

const STEP_DEGREES = 360 / POSITIONS;

/** A tick, then the figures 1 to 7, as strokes from a badge's centre. Text in SVG is slow to lay out. */
const STEPS_SHORT = [
  'm-4.5 0 3.5 4 6-7.5',
  'm-2.4-2.6 3.2-2v9.2',
  'm-2.9-2.4c.6-3.2 5.8-3 5.6.4 0 2-3 4-5.6 6.5h6',
  'm-2.8-3.2c1.6-2.6 6-1.4 5.2 1.4q-.6 1.6-2.8 1.6c4.6 0 4 4.9.2 4.9q-1.8 0-2.8-1.3',
  'm1.6 4.6v-9.2l-5.2 6.8h7',
  'm2.6-4.5h-4.7l-.4 4c6.4-2.6 7.4 5.2 2 5.2q-1.5 0-2.4-1.1',
  'm1.4-4.6q-4.4 3-4.4 6.3a3 3 0 0 0 6 0 3 3 0 0 0-6 0',
  'm-3-4.4h6l-4 9',
];

const LARGER_BADGE = 'matrix(1.45 0 0 1.45 -39.5 -18)';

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
  /** Where the dial is drawn small, its figure is drawn larger. */
  isSmall?: boolean;
}

/** A point this far from the dial's centre, this many steps round from north. */
export function pointAt(steps: number, reach: number): string {
  const angle = (steps * 2 * Math.PI) / POSITIONS;
  return `${ROOF.dialX + reach * Math.sin(angle)} ${ROOF.dialY - reach * Math.cos(angle)}`;
}

/**
 * A vane's compass ring, with the wind's mark and the steps that it is short.
 * It is drawn in place, as every transform in a village adds to the browser's work on each frame.
 */
export function Dial({ direction, target, isPinned, isSmall }: DialProps): ReactElement {
  const short = stepsShort(direction, target);
  const { dialX: x, dialY: y } = ROOF;
  return (
    <g data-true={short === 0 || undefined}>
      <circle className="dial-face" cx={x} cy={y} r={ROOF.dialRadius} />
      <circle className="dial-ticks" cx={x} cy={y} r="24.5" pathLength="80" />
      <path
        className="dial-wind"
        d={`M${pointAt(target, 38)} ${pointAt(target + 0.25, 30.6)} ${pointAt(target - 0.25, 30.6)}z`}
      />
      <g className="dial-badge" transform={isSmall ? LARGER_BADGE : undefined}>
        <circle cx={x + 35} cy={y + 14.5} r="9" />
        <path d={`m${x + 35} ${y + 14.5}${STEPS_SHORT[short]}`} />
      </g>
      {isPinned && (
        <g className="dial-pin">
          <circle cx={x - 35} cy={y + 14.5} r="9" />
          <path d={`m${x - 39.5} ${y + 13.5}h9v6.5h-9zm1.8 0v-2a2.7 2.7 0 0 1 5.4 0v2`} />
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
