import { t } from '@lingui/core/macro';
import { chooseName } from '@parlour/protocol/client';
import { parcelOn } from '@parlour/protocol/outbox';
import { needsName, playerRecord } from '@parlour/protocol/records';
import { asTyped, Button, chordsOf, useStore } from '@parlour/ui';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { Swap } from '../../../rules/moves.ts';
import { useDialogKeys } from '../../useDialogKeys.ts';
import { wayBack } from '../place.ts';
import { NameField, useHallTask } from '../player/NameField.tsx';
import { useStanding } from '../player/standing.ts';
import { catchUp, countWaiting } from '../post/catchUp.ts';
import { designSubject, letters } from '../post/letters.ts';
import { describeJudgment } from '../words.ts';
import { Delivery } from './Delivery.tsx';
import '../hall.css';

const VERDICTS = [t`Dull`, t`Fair`, t`Good`, t`Clever`, t`Brilliant`];

interface RatingFieldProps {
  value?: number;
  onChange(rating: number): void;
}

/** Five radio buttons drawn as a row of gems, lit up to the one chosen. It takes the focus as it appears. */
function RatingField({ value: chosen = 0, onChange }: RatingFieldProps): ReactElement {
  const field = useRef<HTMLFieldSetElement>(null);
  const focusOn = (rating: number): void => field.current?.querySelectorAll('input')[rating - 1].focus();
  const start = useEffectEvent(() => focusOn(chosen || 1));

  // From anywhere in the dialog but the name's field.
  useDialogKeys((event) => {
    const rating =
      VERDICTS.findIndex((_, at) => chordsOf(event).some((chord) => asTyped(chord) === `${at + 1}`)) + 1;
    if (rating === 0 || (event.target as Element).matches('input:not([type=radio])')) return;
    event.preventDefault();
    onChange(rating);
    focusOn(rating);
  });

  useEffect(() => start(), []);

  return (
    <fieldset ref={field} className="min-w-0">
      <legend className="mb-1 font-display text-lg">{t`Judge this design`}</legend>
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

interface JudgePanelProps {
  designId: string;
  title?: string;
  /** The table as the player began it, which `solution` counts on. */
  board: string;
  solution: readonly Swap[];
}

/** Lets a player who has just cleared a hall design, unaided, rate it. A rating is kept from the moment it is chosen. */
export function JudgePanel({ designId, title, board, solution }: JudgePanelProps): ReactElement {
  const player = useStore(playerRecord);
  const parcel = parcelOn(designSubject(designId), useStore(letters));
  const { ratings, opened } = useStanding();
  const given = ratings[designId];
  const status = useRef<HTMLParagraphElement>(null);

  // However the pop-up is left, what was chosen in it goes.
  useEffect(() => () => void (countWaiting() > 0 && catchUp()), []);

  const choose = (rating: number): void =>
    letters.queue({ type: 'judge', designId, title, rating, board, solution });

  const { submit, alert } = useHallTask();
  async function send(read: (name: string) => string): Promise<void> {
    if (needsName(player)) {
      await chooseName(read('name'));
      // The field has gone, and may have had the focus.
      status.current?.focus();
    }
    choose(Number(read('rating')));
    void catchUp();
  }

  if (Object.values(opened).includes(designId)) {
    return <p className="text-sm text-muted">{t`This design is your own, so it is for others to judge.`}</p>;
  }

  const isHeld = parcel && !parcel.isRefused;
  return (
    <form className="grid gap-2" onSubmit={(event) => submit(send)(event)}>
      <RatingField value={parcel?.letter.type === 'judge' ? parcel.letter.rating : given} onChange={choose} />
      {needsName(player) && <NameField />}
      {alert}
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <Button type="submit" look="primary">
          {t`Send judgment`}
        </Button>
        <Link href={wayBack()} className="button button-plain">
          {t`Back to the hall`}
        </Link>
      </div>
      <Delivery
        ref={status}
        text={describeJudgment(parcel, given, needsName(player))}
        whileSending={isHeld ? t`Sending your judgment…` : undefined}
        canRetry={isHeld && parcel.trouble !== undefined && !needsName(player)}
        isRefusal={parcel?.isRefused}
      />
    </form>
  );
}
