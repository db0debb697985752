import { Button, PageFrame, useStore } from '@parlour/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { DESIGNER, GAME, HALL, STANDINGS } from './addresses.ts';
import { Badge } from './Badge.tsx';
import { needsName } from './player.ts';
import { PlayerDialog } from './PlayerDialog.tsx';
import { playerRecord } from './playerRecord.ts';
import { useCatchUp } from './useCatchUp.ts';
import { WaitingList } from './WaitingList.tsx';
import './hall.css';

const ROOMS = [
  { label: 'Hall', to: HALL },
  { label: 'Standings', to: STANDINGS },
  { label: 'Designer', to: DESIGNER },
];

function Rooms(): ReactElement {
  const [path] = useLocation();
  return (
    <nav aria-label="Gemology" className="flex">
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
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button className="max-w-full" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {needsName(player) ? (
          'Choose a name'
        ) : (
          <>
            <span className="font-normal text-muted">You:</span>{' '}
            <bdi className="max-w-52 truncate">{player?.name}</bdi>
            {player?.passed && <Badge label="passed the Test" />}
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
      exit={{ label: 'Gemology', to: GAME }}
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
