import { announceRefusal, Button } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { DESIGNER } from './addresses.ts';
import { api, UNAVAILABLE, type Design, type Page } from './api.ts';
import { CARD_GRID, DesignCard } from './DesignCard.tsx';
import { Placard, Unavailable } from './Placard.tsx';
import { useAnswer } from './useAnswer.ts';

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
const withoutRepeats = (designs: Design[]): Design[] => [
  ...new Map(designs.map((design) => [design.id, design])).values(),
];

const takeFocus = (link: HTMLAnchorElement | null): void => link?.focus();

export function DesignList({ sort }: { sort: string }): ReactElement {
  const { value: first, hasFailed, askAgain } = useAnswer(() => api.designs(sort));
  const [later, setLater] = useState<Page[]>([]);
  if (hasFailed) return <Unavailable onRetry={askAgain} />;
  if (!first) return <p className="text-muted">Opening the doors…</p>;
  if (first.designs.length === 0) return <NoDesigns title="No table is open yet" />;

  const { next } = later.at(-1) ?? first;
  const firstOfLatest = later.at(-1)?.designs[0]?.id;

  function showMore(cursor: string): void {
    api.designs(sort, cursor).then(
      (page) => setLater([...later, page]),
      () => announceRefusal(UNAVAILABLE),
    );
  }

  return (
    <>
      <ul aria-label="Designs" className={CARD_GRID}>
        {withoutRepeats([first, ...later].flatMap(({ designs }) => designs)).map((design) => (
          <DesignCard
            key={design.id}
            design={design}
            linkRef={design.id === firstOfLatest ? takeFocus : undefined}
          />
        ))}
      </ul>
      {next !== null && (
        <Button className="justify-self-center" onClick={() => showMore(next)}>
          Show more
        </Button>
      )}
    </>
  );
}
