import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { hallApi } from '@parlour/protocol/client';
import { playerRecord } from '@parlour/protocol/records';
import type { Design, Page } from '@parlour/protocol/schemas/hall';
import { announceRefusal, Button, Icon, useStore } from '@parlour/ui';
import { useState, type ReactElement, type ReactNode, type Ref } from 'react';
import { Link } from 'wouter';
import { TablePicture } from '../../TablePicture.tsx';
import { describeSize } from '../../words.ts';
import { addressOfDesign, DESIGNER, usePlace } from '../place.ts';
import { Badge } from '../player/Badge.tsx';
import { useStanding } from '../player/standing.ts';
import { tallyOf, toldApart, UNAVAILABLE } from '../words.ts';
import { Placard, Unavailable } from './Placard.tsx';
import { useAnswer } from './useAnswer.ts';

export const CARD_GRID =
  'grid grid-cols-[repeat(auto-fill,minmax(min(15rem,max(8.5rem,40%)),1fr))] gap-3 sm:gap-4';

interface DesignCardProps {
  design: Design;
  linkRef?: Ref<HTMLAnchorElement>;
  onVisit(): void;
  /** A control at the card's foot. */
  children?: ReactNode;
}

export function DesignCard({ design, linkRef, onVisit, children }: DesignCardProps): ReactElement {
  const player = useStore(playerRecord);
  const rating = useStanding().ratings[design.id];
  return (
    <li className="card hall-card">
      <div className="aspect-3/2">
        <TablePicture board={design.board} />
      </div>
      <div className="flex flex-1 flex-col gap-0.5 p-3 text-sm wrap-anywhere">
        <h2 className="font-display text-lg/snug">
          <Link ref={linkRef} href={addressOfDesign(design.id, design)} onClick={onVisit}>
            <bdi>{design.title}</bdi>
          </Link>
        </h2>
        <p>
          <Trans>
            by <bdi className="font-semibold">{toldApart(design.designer, design.namesake)}</bdi>
          </Trans>
          {design.designerId === player?.id && ` ${t`(you)`}`}{' '}
          {design.designerPassed && <Badge label={t`passed the Test`} />}
        </p>
        <p className="text-muted">{describeSize(design)}</p>
        <p className={`mt-auto pt-2 ${design.judgments > 0 ? 'font-semibold text-brass' : 'text-muted'}`}>
          {tallyOf(design)}
        </p>
        {rating && (
          <p className="hall-stamp">
            <Icon name="check" /> {t`You gave it ${rating}`}
          </p>
        )}
        {children}
      </div>
    </li>
  );
}

export function NoDesigns({ title }: { title: string }): ReactElement {
  const action = (
    <Link href={DESIGNER} className="button button-primary">
      {t`Design a table`}
    </Link>
  );
  return (
    <Placard title={title} actions={action}>
      {t`Lay out some gems, clear them yourself, and open the test. Your table then stands here for others to play and judge.`}
    </Placard>
  );
}

/** A design whose score moved between two pages can be on both. */
function merged(list: Page, more: Page): Page {
  const byId = new Map(
    [...list.designs, ...more.designs].map((design): [string, Design] => [design.id, design]),
  );
  return { designs: [...byId.values()], next: more.next };
}

/** As many pages as it takes to list `count` designs. */
async function fetchList(sort: string, count: number): Promise<Page> {
  let list = await hallApi.designs(sort);
  while (list.next !== null && list.designs.length < count)
    list = merged(list, await hallApi.designs(sort, list.next));
  return list;
}

const takeFocus = (link: HTMLAnchorElement | null): void => link?.focus();

export function DesignList({ sort }: { sort: string }): ReactElement {
  const place = usePlace(sort);
  const ask = (last?: Page): Promise<Page> => fetchList(sort, last?.designs.length ?? place.count);
  const { value: list, hasFailed, show } = useAnswer(ask);
  const [firstOfLatest, setFirstOfLatest] = useState<string>();
  if (hasFailed) return <Unavailable />;
  if (!list) return <p className="text-muted">{t`Opening the doors…`}</p>;
  if (list.designs.length === 0) return <NoDesigns title={t`No table is open yet`} />;

  const { designs, next } = list;
  const showMore = (cursor: string): Promise<void> =>
    hallApi.designs(sort, cursor).then(
      (more) => {
        show(merged(list, more));
        setFirstOfLatest(more.designs[0]?.id);
      },
      () => announceRefusal(UNAVAILABLE),
    );

  return (
    <>
      <ul aria-label={t`Designs`} className={CARD_GRID}>
        {designs.map((design) => (
          <DesignCard
            key={design.id}
            design={design}
            linkRef={design.id === firstOfLatest ? takeFocus : place.linkRefOf(design.id)}
            onVisit={() => place.leave(design.id, designs.length)}
          />
        ))}
      </ul>
      {next !== null && (
        <Button className="justify-self-center" onClick={() => void showMore(next)}>
          {t`Show more`}
        </Button>
      )}
    </>
  );
}
