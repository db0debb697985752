import { t } from '@lingui/core/macro';
import { chooseName, hallApi } from '@parlour/protocol/client';
import { needsName, playerRecord } from '@parlour/protocol/records';
import { Alert, Button, useStore } from '@parlour/ui';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { HALL } from '../place.ts';
import { NameField, useHallTask } from '../player/NameField.tsx';
import { isInHall, otherTermsOf, publishTable, useListing, type Test } from '../post/listing.ts';
import { describeListing, UNAVAILABLE } from '../words.ts';
import { Delivery } from './Delivery.tsx';

function NameForm({ onNamed }: { onNamed(): void }): ReactElement {
  const [isHallAway, setHallAway] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const { submit, alert } = useHallTask();
  const onSubmit = submit((read) => chooseName(read('name')).then(onNamed));

  useEffect(() => {
    field.current?.focus();
    hallApi.designs('new').catch(() => setHallAway(true));
  }, []);

  return (
    <form className="grid gap-2" onSubmit={onSubmit}>
      {isHallAway && (
        <Alert>{t`${UNAVAILABLE} Give a name, and your design is kept until it answers.`}</Alert>
      )}
      <NameField ref={field} />
      {alert}
      <Button type="submit" look="primary">
        {t`Publish in the hall`}
      </Button>
    </form>
  );
}

/** How a solved design stands in the hall, and what can be done about that. It asks a name of a player who has none. */
export function PublishPanel({ test, onReplace }: { test: Test; onReplace(): void }): ReactElement {
  const isNamed = !needsName(useStore(playerRecord));
  const listing = useListing(test.board);
  const other = otherTermsOf(listing, test);
  const status = useRef<HTMLParagraphElement>(null);
  const isHeld = listing.state === 'waiting' || listing.state === 'closing';

  function publish(): void {
    void publishTable(test);
    status.current?.focus();
  }

  return (
    <section aria-label={t`The hall`} className="grid gap-2">
      {!isNamed && <NameForm onNamed={publish} />}
      <Delivery
        ref={status}
        text={isNamed ? describeListing(listing, other) : undefined}
        whileSending={isNamed && isHeld ? describeListing({ state: listing.state }) : undefined}
        canRetry={isNamed && isHeld}
        isRefusal={listing.state === 'refused'}
      />
      {isNamed && !isInHall(listing) && <Button onClick={publish}>{t`Publish in the hall`}</Button>}
      {isNamed && other && <Button onClick={onReplace}>{t`Replace it with this one`}</Button>}
      {isNamed && listing.state === 'open' && (
        <Link href={HALL} className="button button-plain">
          {t`Visit the hall`}
        </Link>
      )}
    </section>
  );
}
