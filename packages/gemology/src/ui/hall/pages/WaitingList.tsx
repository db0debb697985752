import { t } from '@lingui/core/macro';
import { discard, isOwnedBy } from '@parlour/protocol/outbox';
import { needsName, playerRecord, type Parcel } from '@parlour/protocol/records';
import { announce, Button, useStore } from '@parlour/ui';
import type { ReactElement } from 'react';
import { TablePicture } from '../../TablePicture.tsx';
import { adopt, catchUp, countWaiting, deliveries } from '../post/catchUp.ts';
import { letters, type Letter } from '../post/letters.ts';
import { describeDelivery, describeParcel, describeStranger, nameLetter } from '../words.ts';
import { focusHeading } from './useAnswer.ts';

async function send(delivery: Promise<void>): Promise<void> {
  await delivery;
  announce(describeDelivery(letters.read().filter((parcel) => isOwnedBy(playerRecord.read(), parcel))));
  if (countWaiting() === 0) focusHeading();
}

function drop(parcel: Parcel): void {
  discard(parcel);
  announce(t`Discarded.`);
  focusHeading();
}

function Row({ parcel }: { parcel: Parcel<Letter> }): ReactElement {
  const player = useStore(playerRecord);
  const isSending = useStore(deliveries) > 0;
  const { letter, owner, isRefused } = parcel;
  const stranger = isOwnedBy(player, parcel) ? undefined : owner;
  return (
    <li className="flex flex-wrap items-center gap-3 text-sm">
      {letter.type !== 'close' && (
        <div className="h-12 w-18 flex-none overflow-hidden rounded-lg">
          <TablePicture board={letter.board} />
        </div>
      )}
      <p className="min-w-0 flex-[1_1_9rem] wrap-anywhere">
        <b className="block">{nameLetter(letter)}</b>
        <span className={isRefused ? 'text-bad' : 'text-muted'}>
          {stranger ? describeStranger(stranger) : describeParcel(parcel, isSending)}
        </span>
      </p>
      {stranger && !stranger.id && !needsName(player) && (
        <Button aria-label={t`Send as mine: ${nameLetter(letter)}`} onClick={() => void send(adopt(parcel))}>
          {t`Send as mine`}
        </Button>
      )}
      <Button aria-label={t`Discard: ${nameLetter(letter)}`} onClick={() => drop(parcel)}>
        {t`Discard`}
      </Button>
    </li>
  );
}

/** What has yet to reach the hall, and what it refused. */
export function WaitingList(): ReactElement | null {
  const parcels = useStore(letters);
  const player = useStore(playerRecord);
  if (parcels.length === 0) return null;
  return (
    <section className="card grid gap-2 border-2 border-brass p-4">
      <h2 className="font-display text-xl">
        {parcels.every(({ isRefused }) => isRefused) ? t`Refused by the hall` : t`Waiting to be sent`}
      </h2>
      <ul className="grid gap-2">
        {parcels.map((parcel) => (
          <Row key={JSON.stringify([parcel.subject, parcel.owner])} parcel={parcel} />
        ))}
      </ul>
      {parcels.some((parcel) => isOwnedBy(player, parcel) && !parcel.isRefused) && (
        <Button look="primary" className="justify-self-start" onClick={() => void send(catchUp())}>
          {t`Send now`}
        </Button>
      )}
    </section>
  );
}
