import { announceRefusal, Button } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { DESIGNER } from './addresses.ts';
import { api, type Design, type Page } from './api.ts';
import { CARD_GRID, DesignCard } from './DesignCard.tsx';
import { Placard, Unavailable } from './Placard.tsx';
import { useAnswer } from './useAnswer.ts';
import { usePlace } from './usePlace.ts';
import { UNAVAILABLE } from './words.ts';

export function NoDesigns({ title }: { title: string }): ReactElement {
  const action = (
    <Link href={DESIGNER} className="button button-primary">
      Design a table
    </Link>
  );
  return (
    <Placard title={title} actions={action}>
      Lay out some gems, clear them yourself, and open the test. Your table then stands here for others to
      play and judge.
    </Placard>
  );
}

/** A design whose score moved between two pages can be on both. */
function joined(list: Page, more: Page): Page {
  const byId = new Map(
    [...list.designs, ...more.designs].map((design): [string, Design] => [design.id, design]),
  );
  return { designs: [...byId.values()], next: more.next };
}

/** As many pages as it takes to list `count` designs. */
async function fetchList(sort: string, count: number): Promise<Page> {
  let list = await api.designs(sort);
  while (list.next !== null && list.designs.length < count)
    list = joined(list, await api.designs(sort, list.next));
  return list;
}

const takeFocus = (link: HTMLAnchorElement | null): void => link?.focus();

export function DesignList({ sort }: { sort: string }): ReactElement {
  const place = usePlace(sort);
  const {
    value: list,
    hasFailed,
    show,
  } = useAnswer<Page>((last) => fetchList(sort, last?.designs.length ?? place.count));
  const [firstOfLatest, setFirstOfLatest] = useState<string>();
  if (hasFailed) return <Unavailable />;
  if (!list) return <p className="text-muted">Opening the doors…</p>;
  if (list.designs.length === 0) return <NoDesigns title="No table is open yet" />;

  const { designs, next } = list;
  const showMore = (cursor: string): Promise<void> =>
    api.designs(sort, cursor).then(
      (more) => {
        show(joined(list, more));
        setFirstOfLatest(more.designs[0]?.id);
      },
      () => announceRefusal(UNAVAILABLE),
    );

  return (
    <>
      <ul aria-label="Designs" className={CARD_GRID}>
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
          Show more
        </Button>
      )}
    </>
  );
}
