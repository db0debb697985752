import { asTyped, chordsOf } from '@parlour/ui';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import './hall.css';

const VERDICTS = ['Dull', 'Fair', 'Good', 'Clever', 'Brilliant'];

interface RatingFieldProps {
  value?: number;
  onChange(rating: number): void;
}

/** Five radio buttons drawn as a row of gems, lit up to the one chosen. It takes the focus as it appears. */
export function RatingField({ value: chosen = 0, onChange }: RatingFieldProps): ReactElement {
  const field = useRef<HTMLFieldSetElement>(null);
  const focusOn = (rating: number): void => field.current?.querySelectorAll('input')[rating - 1].focus();
  const start = useEffectEvent(() => focusOn(chosen || 1));

  // From anywhere in the dialog but the name's field.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const rating =
      VERDICTS.findIndex((_, at) => chordsOf(event).some((chord) => asTyped(chord) === `${at + 1}`)) + 1;
    if (rating === 0 || (event.target as Element).matches('input:not([type=radio])')) return;
    event.preventDefault();
    onChange(rating);
    focusOn(rating);
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    start();
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  return (
    <fieldset ref={field} className="min-w-0">
      <legend className="mb-1 font-display text-lg">Judge this design</legend>
      <div className="grid grid-cols-5 gap-1">
        {VERDICTS.map((verdict, index) => (
          <label key={verdict} className="hall-rating" data-lit={index < chosen || undefined}>
            <input
              type="radio"
              name="rating"
              required
              value={index + 1}
              checked={index + 1 === chosen}
              onChange={() => onChange(index + 1)}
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
