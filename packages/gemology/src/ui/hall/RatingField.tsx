import { useEffect, useRef, useState, type ReactElement } from 'react';
import './hall.css';

const VERDICTS = ['Dull', 'Fair', 'Good', 'Clever', 'Brilliant'];

/** Five radio buttons drawn as a row of gems, lit up to the one chosen. It takes the focus as it appears. */
export function RatingField({ initial = 0 }: { initial?: number }): ReactElement {
  const [chosen, setChosen] = useState(initial);
  const start = useRef<HTMLInputElement>(null);
  useEffect(() => start.current?.focus(), []);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-display text-lg">Judge this design</legend>
      <div className="grid grid-cols-5 gap-1">
        {VERDICTS.map((verdict, index) => (
          <label key={verdict} className="hall-rating" data-lit={index < chosen || undefined}>
            <input
              ref={index + 1 === (initial || 1) ? start : undefined}
              type="radio"
              name="rating"
              required
              value={index + 1}
              checked={index + 1 === chosen}
              onChange={() => setChosen(index + 1)}
            />
            <svg viewBox="0 0 24 22" aria-hidden="true">
              <path d="M6 2h12l5 6-11 13L1 8z" />
              <path d="M1 8h22M12 21 7.5 8 12 2l4.5 6z" fill="none" />
            </svg>
            <b>{index + 1}</b> {verdict}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
