import { memo, type ReactElement } from 'react';
import { POSITIONS } from '../rules/level.ts';

/** Where each gust starts, as a share of the sky's width and height. */
const GUSTS = [
  [7, 30],
  [19, 9],
  [33, 24],
  [47, 7],
  [61, 22],
  [73, 8],
  [92, 34],
  [5, 62],
  [94, 64],
];

/** The sun or moon, the hills, and gusts that blow the way of the wind. */
export const Sky = memo(function Sky({ target }: { target: number }): ReactElement {
  return (
    <div className="sky" aria-hidden="true">
      <div className="sky-orb" />
      <svg className="sky-hills" viewBox="0 0 100 40" preserveAspectRatio="none">
        <path d="M0 14Q14 2 32 11T66 9t34-3v34H0z" />
        <path d="M0 22q20 8 42-1t58 3v16H0z" />
      </svg>
      {GUSTS.map(([left, top], gust) => (
        <div
          key={`${target} ${gust}`}
          className="gust"
          style={{
            left: `${left}%`,
            top: `${top}%`,
            rotate: `${(target * 360) / POSITIONS}deg`,
            animationDelay: `${gust * 90}ms`,
          }}
        >
          <svg viewBox="0 0 24 60">
            <path d="M12 58c-4-18 4-30 0-54M6 12l6-8 7 7M4 50q-2-10 0-20m16 12q2-8 1-16" />
          </svg>
        </div>
      ))}
    </div>
  );
});
