import { announce, Button, useStore } from '@parlour/ui';
import type { ReactElement } from 'react';
import { TablePicture } from '../TablePicture.tsx';
import { focusHeading } from './focus.ts';
import { adopt, catchUp, deliveries, discard, isWaiting } from './outbox.ts';
import { needsName } from './player.ts';
import { playerRecord } from './playerRecord.ts';
import { isOwnedBy, outbox, type Parcel } from './records.ts';
import { describeDelivery, describeParcel, describeStranger, nameLetter } from './words.ts';

async function send(delivery: Promise<void>): Promise<void> {
  await delivery;
  announce(describeDelivery(outbox.read().filter((parcel) => isOwnedBy(playerRecord.read(), parcel))));
  if (!outbox.read().some(isWaiting)) focusHeading();
}

function drop(parcel: Parcel): void {
  discard(parcel);
  announce('Discarded.');
  focusHeading();
}

function Row({ parcel }: { parcel: Parcel }): ReactElement {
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
        <Button aria-label={`Send as mine: ${nameLetter(letter)}`} onClick={() => void send(adopt(parcel))}>
          Send as mine
        </Button>
      )}
      <Button aria-label={`Discard: ${nameLetter(letter)}`} onClick={() => drop(parcel)}>
        Discard
      </Button>
    </li>
  );
}

/** What has yet to reach the hall, and what it refused. */
export function WaitingList(): ReactElement | null {
  const parcels = useStore(outbox);
  const player = useStore(playerRecord);
  if (parcels.length === 0) return null;
  return (
    <section className="card grid gap-2 border-2 border-brass p-4">
      <h2 className="font-display text-xl">
        {parcels.every(({ isRefused }) => isRefused) ? 'Refused by the hall' : 'Waiting to be sent'}
      </h2>
      <ul className="grid gap-2">
        {parcels.map((parcel) => (
          <Row key={JSON.stringify([parcel.subject, parcel.owner])} parcel={parcel} />
        ))}
      </ul>
      {parcels.some((parcel) => isOwnedBy(player, parcel) && !parcel.isRefused) && (
        <Button look="primary" className="justify-self-start" onClick={() => void send(catchUp())}>
          Send now
        </Button>
      )}
    </section>
  );
}
