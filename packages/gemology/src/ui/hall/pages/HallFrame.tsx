import { t } from '@lingui/core/macro';
import { needsName, playerRecord } from '@parlour/protocol/records';
import { Button, PageFrame, useStore } from '@parlour/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { DESIGNER, GAME, HALL, STANDINGS } from '../place.ts';
import { Badge } from '../player/Badge.tsx';
import { PlayerDialog } from '../player/PlayerDialog.tsx';
import { useStanding } from '../player/standing.ts';
import { useCatchUp } from '../post/catchUp.ts';
import { WaitingList } from './WaitingList.tsx';
import '../hall.css';

const ROOMS = [
  { label: t`Hall`, to: HALL },
  { label: t`Standings`, to: STANDINGS },
  { label: t`Designer`, to: DESIGNER },
];

function Rooms(): ReactElement {
  const [path] = useLocation();
  return (
    <nav aria-label={t`Gemology`} className="flex flex-wrap justify-end">
      {ROOMS.map(({ label, to }) => (
        <Link
          key={to}
          href={to}
          aria-current={path.startsWith(to) ? 'page' : undefined}
          data-here={path.startsWith(to) || undefined}
          className="button button-quiet hall-room"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

function PlayerButton(): ReactElement {
  const player = useStore(playerRecord);
  const { passed } = useStanding();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button className="max-w-full" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {needsName(player) ? (
          t`Choose a name`
        ) : (
          <>
            <span className="font-normal text-muted">{t`You:`}</span>{' '}
            <bdi className="max-w-52 truncate">{player?.name}</bdi>
            {passed && <Badge label={t`passed the Test`} />}
          </>
        )}
      </Button>
      {isOpen && <PlayerDialog onClose={() => setOpen(false)} />}
    </>
  );
}

interface HallFrameProps {
  title: string;
  lead: string;
  /** Stands in one row with the player's name. */
  bar: ReactNode;
  children: ReactNode;
}

export function HallFrame({ title, lead, bar, children }: HallFrameProps): ReactElement {
  useCatchUp();
  return (
    <PageFrame
      className="gemology"
      title={title}
      lead={lead}
      exit={{ label: t`Gemology`, to: GAME }}
      nav={<Rooms />}
    >
      <div className="grid grid-cols-1 gap-5">
        <div className="flex flex-wrap items-end justify-between gap-3">
          {bar}
          <PlayerButton />
        </div>
        <WaitingList />
        {children}
      </div>
    </PageFrame>
  );
}
