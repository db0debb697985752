import { t } from '@lingui/core/macro';
import { Button } from '@parlour/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { TablePicture } from '../../TablePicture.tsx';
import { GAME } from '../place.ts';
import { catchUp } from '../post/catchUp.ts';

const DISPLAY = '..T...-.SRD..-ERSQO.-RETDQO';

interface PlacardProps {
  title: string;
  actions: ReactNode;
  children: ReactNode;
}

/** Stands where a list would, when there is nothing to list. */
export function Placard({ title, actions, children }: PlacardProps): ReactElement {
  return (
    <section className="card grid items-center overflow-hidden sm:grid-cols-[2fr_3fr]">
      <div className="h-40 sm:h-full sm:min-h-64">
        <TablePicture board={DISPLAY} />
      </div>
      <div className="grid gap-3 p-5 sm:p-8">
        <h2 className="font-display text-2xl">{title}</h2>
        <p className="max-w-prose text-muted">{children}</p>
        <div className="flex flex-wrap gap-2">{actions}</div>
      </div>
    </section>
  );
}

export function Unavailable(): ReactElement {
  const actions = (
    <>
      <Link href={GAME} className="button button-primary">
        {t`Play Gemology`}
      </Link>
      <Button icon="restart" onClick={() => void catchUp()}>
        {t`Try again`}
      </Button>
    </>
  );
  return (
    <Placard title={t`The hall is unavailable`} actions={actions}>
      {t`You may be offline, or this copy of Parlour may be hosted without its server. Every table, the designer and shared links work as ever.`}
    </Placard>
  );
}
