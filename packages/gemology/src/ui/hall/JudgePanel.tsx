import { Button, useStore } from '@parlour/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { Swap } from '../../rules/moves.ts';
import { Delivery } from './Delivery.tsx';
import { NameField } from './NameField.tsx';
import { catchUp, designSubject, isWaiting, parcelOn, queue } from './outbox.ts';
import { wayBack } from './place.ts';
import { chooseName, needsName } from './player.ts';
import { playerRecord } from './playerRecord.ts';
import { RatingField } from './RatingField.tsx';
import { outbox } from './records.ts';
import { useHallTask } from './useHallTask.ts';
import { describeJudgment } from './words.ts';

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
  const parcel = parcelOn(designSubject(designId), useStore(outbox));
  const given = player?.ratings[designId];
  const status = useRef<HTMLParagraphElement>(null);

  // However the pop-up is left, what was chosen in it goes.
  useEffect(() => () => void (outbox.read().some(isWaiting) && catchUp()), []);

  const choose = (rating: number): void => queue({ type: 'judge', designId, title, rating, board, solution });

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

  if (Object.values(player?.opened ?? {}).includes(designId)) {
    return <p className="text-sm text-muted">This design is your own, so it is for others to judge.</p>;
  }

  const isHeld = parcel && !parcel.isRefused;
  return (
    <form className="grid gap-2" onSubmit={(event) => submit(send)(event)}>
      <RatingField value={parcel?.letter.type === 'judge' ? parcel.letter.rating : given} onChange={choose} />
      {needsName(player) && <NameField />}
      {alert}
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <Button type="submit" look="primary">
          Send judgment
        </Button>
        <Link href={wayBack()} className="button button-plain">
          Back to the hall
        </Link>
      </div>
      <Delivery
        ref={status}
        text={describeJudgment(parcel, given, needsName(player))}
        whileSending={isHeld ? 'Sending your judgment…' : undefined}
        canRetry={isHeld && parcel.trouble !== undefined && !needsName(player)}
        isRefusal={parcel?.isRefused}
      />
    </form>
  );
}
