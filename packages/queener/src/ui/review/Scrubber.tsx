import type { ReactElement } from 'react';
import type { Beat } from '../../rules/coach/review.ts';

interface ScrubberProps {
  beats: Beat[];
  step: number;
  goTo(step: number): void;
}

/** A slider through the game, under a bar for the time that each move took. A dot tops a mistake. */
export function Scrubber({ beats, step, goTo }: ScrubberProps): ReactElement {
  const longest = Math.max(1, ...beats.map(({ seconds }) => seconds));
  return (
    <div className="queener-scrubber">
      <div aria-hidden="true">
        {beats.map(({ seconds, isPause, isMistake }, move) => (
          <i
            key={move}
            data-pause={isPause || undefined}
            data-mistake={isMistake || undefined}
            style={{ height: `${(100 * seconds) / longest}%` }}
          />
        ))}
      </div>
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={beats.length}
        value={step}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
    </div>
  );
}
