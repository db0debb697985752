import { Alert, Button, useStore } from '@parlour/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { Swap } from '../../rules/index.ts';
import { HALL } from './addresses.ts';
import { api, UNAVAILABLE } from './api.ts';
import { useOpenDesignId } from './closeDesign.ts';
import { Delivery } from './Delivery.tsx';
import { NameField } from './NameField.tsx';
import { post, tableSubject } from './outbox.ts';
import { chooseName, needsName } from './player.ts';
import { playerRecord } from './playerRecord.ts';
import { outbox } from './records.ts';
import { useCatchUp } from './useCatchUp.ts';
import { useSubmit } from './useSubmit.ts';

interface PublishPanelProps {
  title: string;
  board: string;
  swaps: number;
  /** Counted on `board`. */
  solution: readonly Swap[];
  /** The id under which it opened before. If it has been closed since, it opens again only when asked. */
  designId?: string;
  onPublished?(id: string): void;
}

function NameForm({ onNamed }: { onNamed(): void }): ReactElement {
  const [isHallAway, setHallAway] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const { onSubmit, problem } = useSubmit((read) => chooseName(read('name')).then(onNamed));

  useEffect(() => {
    field.current?.focus();
    api.designs('new').catch(() => setHallAway(true));
  }, []);

  return (
    <form className="grid gap-2" onSubmit={onSubmit}>
      {isHallAway && <Alert>{UNAVAILABLE} Give a name, and your design is kept until it answers.</Alert>}
      <NameField ref={field} />
      {problem && <Alert>{problem}</Alert>}
      <Button type="submit" look="primary">
        Publish in the hall
      </Button>
    </form>
  );
}

/** Publishes a solved design as it appears, asking a name first if the player has none. */
export function PublishPanel(props: PublishPanelProps): ReactElement {
  const { title, board, swaps, solution, designId, onPublished } = props;
  const player = useStore(playerRecord);
  const parcel = useStore(outbox).find(({ subject }) => subject === tableSubject(board));
  const id = useOpenDesignId(board);
  const status = useRef<HTMLParagraphElement>(null);

  const publish = (): void =>
    void post({ type: 'publish', title: title.trim() || 'Untitled', board, swaps, solution });

  function publishOnRequest(): void {
    publish();
    status.current?.focus();
  }

  const publishIfNew = useEffectEvent(() => !needsName(player) && !id && !designId && publish());
  const report = useEffectEvent((openId: string) => openId !== designId && onPublished?.(openId));
  useEffect(() => void publishIfNew(), []);
  useEffect(() => void (id && report(id)), [id]);
  useCatchUp();

  const isNamed = !needsName(player);
  return (
    <section aria-label="The hall" className="grid gap-2">
      {!isNamed && <NameForm onNamed={publishOnRequest} />}
      <Delivery ref={status} what="design" parcel={isNamed ? parcel : undefined}>
        {isNamed &&
          (id
            ? 'Your design is open in the hall. Whoever clears it may judge it.'
            : 'This design is not open in the hall.')}
      </Delivery>
      {isNamed && !parcel && !id && <Button onClick={publishOnRequest}>Publish in the hall</Button>}
      {isNamed && id && (
        <Link href={HALL} className="button button-plain">
          Visit the hall
        </Link>
      )}
    </section>
  );
}
