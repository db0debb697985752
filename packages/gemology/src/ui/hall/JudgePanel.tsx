import { Alert, Button, useStore } from '@parlour/ui';
import { useRef, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { Swap } from '../../rules/index.ts';
import { HALL } from './addresses.ts';
import { Delivery } from './Delivery.tsx';
import { NameField } from './NameField.tsx';
import { designSubject, post } from './outbox.ts';
import { chooseName, needsName } from './player.ts';
import { playerRecord } from './playerRecord.ts';
import { RatingField } from './RatingField.tsx';
import { outbox } from './records.ts';
import { useCatchUp } from './useCatchUp.ts';
import { useSubmit } from './useSubmit.ts';

interface JudgePanelProps {
  designId: string;
  /** The table as the player began it, which `solution` counts on. */
  board: string;
  solution: readonly Swap[];
}

/** Lets a player who has just cleared a hall design, unaided, rate it. */
export function JudgePanel({ designId, board, solution }: JudgePanelProps): ReactElement {
  const player = useStore(playerRecord);
  const parcel = useStore(outbox).find(({ subject }) => subject === designSubject(designId));
  const given = player?.ratings[designId];
  const status = useRef<HTMLParagraphElement>(null);
  useCatchUp();

  const { onSubmit, problem } = useSubmit(async (read) => {
    if (needsName(player)) {
      await chooseName(read('name'));
      // The field has gone, and may have had the focus.
      status.current?.focus();
    }
    void post({ type: 'judge', designId, rating: Number(read('rating')), board, solution });
  });

  if (Object.values(player?.opened ?? {}).includes(designId)) {
    return <p className="text-sm text-muted">This design is your own, so it is for others to judge.</p>;
  }

  return (
    <form className="grid gap-2" onSubmit={onSubmit}>
      <RatingField initial={given} />
      {needsName(player) && <NameField />}
      {problem && <Alert>{problem}</Alert>}
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <Button type="submit" look="primary">
          Send judgment
        </Button>
        <Link href={HALL} className="button button-plain">
          Back to the hall
        </Link>
      </div>
      <Delivery ref={status} what="judgment" parcel={parcel}>
        {given && `You gave it ${given} of 5. A new judgment replaces that one.`}
      </Delivery>
    </form>
  );
}
