import { t } from '@lingui/core/macro';
import { roomApi } from '@parlour/protocol/client';
import type { Activity } from '@parlour/protocol/schemas/activities';
import { Button, Dialog, lazyPart } from '@parlour/ui';
import { inPuzzles } from '@parlour/ui/packs';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { roomPath } from '../code.ts';
import type { RoomView } from '../follow.ts';
import { isHost } from '../hosts.ts';
import { Confirm, Door, Panel } from '../Panel.tsx';
import { useSheet } from './useSheet.ts';
import { describeSolved, nameActivity } from './words.ts';

const PackForm = lazyPart(() => import('./PackForm.tsx'), { isRare: true });

/** Reading it also leaves a copy on this device. */
function OwnTally({ pack, ...view }: RoomView & { pack: Activity }): ReactNode {
  const { sheet } = useSheet(view, pack.id, { isGlance: true });
  return sheet && describeSolved(sheet.attempts.filter(({ isWon }) => isWon).length, pack.count);
}

function Row({ pack, ...view }: RoomView & { pack: Activity }): ReactElement {
  const { code } = view.room;
  const [isClosing, setClosing] = useState(false);
  const hosts = isHost(view.room);
  const name = nameActivity(pack);
  const path = roomPath(code, { pack: pack.id });
  return (
    <li className="flex flex-wrap items-center gap-2">
      <p className="min-w-32 flex-1">
        <Link href={path} className="flex min-h-11 flex-wrap items-center gap-x-2">
          <span className="link font-semibold wrap-anywhere">{name}</span>{' '}
          <span className="text-sm text-muted">
            {hosts ? inPuzzles(pack.count) : <OwnTally {...view} pack={pack} />}
          </span>
        </Link>
      </p>
      {hosts ? (
        <>
          <Door
            to={roomPath(code, { view: 'grid', of: pack.id })}
            label={t`Grid of ${name}`}
            isPrimary
          >{t`Grid`}</Door>
          <Button
            look="quiet"
            icon="close"
            title={t`Close the pack`}
            aria-label={t`Close ${name}`}
            onClick={() => setClosing(true)}
          />
        </>
      ) : (
        <Door to={path} label={t`Open ${name}`} isPrimary>{t`Open`}</Door>
      )}
      {isClosing && (
        <Confirm
          action={t`Close the pack`}
          consequence={t`It stops for everyone. Its results stay in History.`}
          act={() => roomApi.remove(code, 'packs', pack.id)}
          onClose={() => setClosing(false)}
        />
      )}
    </li>
  );
}

export function PacksPanel(view: RoomView): ReactNode {
  const { room } = view;
  const [isSetting, setSetting] = useState(false);
  const close = (): void => setSetting(false);
  if (!isHost(room) && room.packs.length === 0) return null;
  return (
    <Panel title={t`Packs`}>
      {room.packs.length === 0 ? (
        <p className="text-muted">{t`Puzzles to work through, now or at home, or to race round by round.`}</p>
      ) : (
        <ul className="grid gap-1">
          {room.packs.map((pack) => (
            <Row key={pack.id} {...view} pack={pack} />
          ))}
        </ul>
      )}
      {isHost(room) && (
        <Button className="justify-self-start" onClick={() => setSetting(true)}>{t`Set a pack`}</Button>
      )}
      {isSetting && (
        <Dialog small title={t`Set a pack`} onClose={close}>
          <PackForm room={room} onSet={close} />
        </Dialog>
      )}
    </Panel>
  );
}
