import { t } from '@lingui/core/macro';
import { isWaiting, parcelOn } from '@parlour/protocol/outbox';
import { needsName, playerRecord } from '@parlour/protocol/records';
import type { Design } from '@parlour/protocol/schemas/hall';
import { announce, Button, Choice, useStore } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { quotedTitle } from '../../../words/levels.ts';
import { CloseWarning } from '../panels/CloseWarning.tsx';
import { usePlace } from '../place.ts';
import { useStanding } from '../player/standing.ts';
import { refreshStanding } from '../post/catchUp.ts';
import { designSubject, letters } from '../post/letters.ts';
import { closeDesign } from '../post/listing.ts';
import { describeClosing, tallyOf } from '../words.ts';
import { CARD_GRID, DesignCard, DesignList, NoDesigns } from './DesignList.tsx';
import { HallFrame } from './HallFrame.tsx';
import { Unavailable } from './Placard.tsx';
import { focusHeading, useAnswer } from './useAnswer.ts';

function OwnDesigns(): ReactElement {
  const { value: profile, hasFailed } = useAnswer(refreshStanding);
  const openIds = Object.values(useStanding().opened);
  const parcels = useStore(letters);
  const place = usePlace('yours');
  const [closing, setClosing] = useState<Design>();
  if (hasFailed) return <Unavailable />;
  if (!profile) return <p className="text-muted">{t`Opening the doors…`}</p>;

  async function close({ id, title }: Design): Promise<void> {
    setClosing(undefined);
    await closeDesign(id, title);
    focusHeading();
    announce(describeClosing(title, parcelOn(designSubject(id), letters.read())));
  }

  const isClosing = ({ id }: Design): boolean =>
    parcels.some((parcel) => parcel.subject === designSubject(id) && isWaiting(parcel));
  const designs = profile.designs.filter(({ id }) => openIds.includes(id));
  if (designs.length === 0) return <NoDesigns title={t`You have no table open`} />;
  return (
    <>
      <ul aria-label={t`Designs`} className={CARD_GRID}>
        {designs.map((design) => (
          <DesignCard
            key={design.id}
            design={design}
            linkRef={place.linkRefOf(design.id)}
            onVisit={() => place.leave(design.id, designs.length)}
          >
            {isClosing(design) ? (
              <p className="mt-2 font-semibold">{t`Closing: it is open until the hall answers.`}</p>
            ) : (
              <Button
                className="mt-2"
                aria-label={t`Close ${design.title}`}
                onClick={() => setClosing(design)}
              >
                {t`Close`}
              </Button>
            )}
          </DesignCard>
        ))}
      </ul>
      {closing && (
        <CloseWarning
          action={t`Close the design`}
          onConfirm={() => void close(closing)}
          onClose={() => setClosing(undefined)}
        >
          {closing.judgments > 0
            ? t`${quotedTitle(closing.title)} will leave the hall and the race, and lose its ${tallyOf(closing)}. Opened again, it starts from nothing.`
            : t`${quotedTitle(closing.title)} will leave the hall and the race. Opened again, it starts from nothing.`}
        </CloseWarning>
      )}
    </>
  );
}

const SORTS = [
  { value: 'new', label: t`New` },
  { value: 'best', label: t`Best` },
  { value: 'needs-judges', label: t`Needing judges` },
];
const YOURS = { value: 'yours', label: t`Yours` };

export default function HallPage(): ReactElement {
  const player = useStore(playerRecord);
  const [search, setSearch] = useSearchParams();
  const options = needsName(player) ? SORTS : [...SORTS, YOURS];
  const { value: sort } = options.find(({ value }) => value === search.get('sort')) ?? SORTS[0];

  return (
    <HallFrame
      title={t`The hall`}
      lead={t`Every table here was cleared by its designer. Walk up to one, clear it within its swaps, and say what you think of it.`}
      bar={
        <div className="w-full sm:w-96">
          <Choice
            label={t`Show`}
            value={sort}
            options={options}
            onChange={(value) => setSearch({ sort: value }, { replace: true })}
          />
        </div>
      }
    >
      {sort === YOURS.value ? <OwnDesigns key={player?.id} /> : <DesignList key={sort} sort={sort} />}
    </HallFrame>
  );
}
