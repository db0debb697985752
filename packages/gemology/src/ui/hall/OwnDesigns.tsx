import { announce, Button, Dialog, useStore } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { quoted } from '../../rules/text/title.ts';
import type { Design } from './api.ts';
import { CARD_GRID, DesignCard } from './DesignCard.tsx';
import { NoDesigns } from './DesignList.tsx';
import { focusHeading } from './focus.ts';
import { closeDesign } from './listing.ts';
import { designSubject, parcelOn } from './outbox.ts';
import { Unavailable } from './Placard.tsx';
import { inTurn, refreshPlayer } from './player.ts';
import { playerRecord } from './playerRecord.ts';
import { outbox } from './records.ts';
import { useAnswer } from './useAnswer.ts';
import { usePlace } from './usePlace.ts';
import { describeClosing, tallyOf } from './words.ts';

export function OwnDesigns(): ReactElement {
  const { value: profile, hasFailed } = useAnswer(() => inTurn(refreshPlayer));
  const openIds = Object.values(useStore(playerRecord)?.opened ?? {});
  const parcels = useStore(outbox);
  const place = usePlace('yours');
  const [closing, setClosing] = useState<Design>();
  if (hasFailed) return <Unavailable />;
  if (!profile) return <p className="text-muted">Opening the doors…</p>;

  async function close({ id, title }: Design): Promise<void> {
    setClosing(undefined);
    await closeDesign(id, title);
    focusHeading();
    announce(describeClosing(title, parcelOn(designSubject(id))));
  }

  const isClosing = ({ id }: Design): boolean =>
    parcels.some((parcel) => parcel === parcelOn(designSubject(id), parcels) && !parcel.isRefused);
  const designs = profile.designs.filter(({ id }) => openIds.includes(id));
  if (designs.length === 0) return <NoDesigns title="You have no table open" />;
  return (
    <>
      <ul aria-label="Designs" className={CARD_GRID}>
        {designs.map((design) => (
          <DesignCard
            key={design.id}
            design={design}
            linkRef={place.linkRefOf(design.id)}
            onVisit={() => place.leave(design.id, designs.length)}
          >
            {isClosing(design) ? (
              <p className="mt-2 font-semibold">Closing: it is open until the hall answers.</p>
            ) : (
              <Button
                className="mt-2"
                aria-label={`Close ${design.title}`}
                onClick={() => setClosing(design)}
              >
                Close
              </Button>
            )}
          </DesignCard>
        ))}
      </ul>
      {closing && (
        <Dialog small title="Close this design?" onClose={() => setClosing(undefined)}>
          <p className="wrap-anywhere">
            {`${quoted(closing.title)} will leave the hall and the race${closing.judgments > 0 ? `, and lose its ${tallyOf(closing)}` : ''}. Opened again, it starts from nothing.`}
          </p>
          <div className="mt-4 flex flex-wrap justify-end gap-2">
            <Button data-autofocus onClick={() => setClosing(undefined)}>
              Keep it open
            </Button>
            <Button look="primary" onClick={() => void close(closing)}>
              Close the design
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
