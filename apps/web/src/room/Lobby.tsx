import { t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import { Alert, announce, Button, Dialog, PageFrame } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { PacksPanel } from './activity/PacksPanel.tsx';
import { RacePanel } from './activity/RacePanel.tsx';
import { describeRace } from './activity/words.ts';
import { roomPath } from './code.ts';
import { Dailies } from './dailies/Dailies.tsx';
import type { RoomView } from './follow.ts';
import { FredPanel } from './fred/FredPanel.tsx';
import { Gate } from './Gate.tsx';
import { Invite } from './Invite.tsx';
import { Members } from './Members.tsx';
import { Door } from './Panel.tsx';
import { RECONNECTING } from './requests.ts';

export function Lobby(view: RoomView): ReactElement {
  const { room, isLive } = view;
  // What there is to do comes first.
  const panels = [<RacePanel key="race" {...view} />, <PacksPanel key="packs" {...view} />];
  const [isInviting, setInviting] = useState(false);
  return (
    <PageFrame
      title={isolated(room.name)}
      focusLate
      exit={{ label: t`Rooms`, to: '/room' }}
      handlers={{ race: () => announce(describeRace(room, isLive)) }}
      nav={
        <div className="me-1 flex gap-2">
          <Door to={roomPath(room.code, { view: 'history' })}>{t`History`}</Door>
          <Button
            look={room.members.length === 1 ? 'primary' : 'plain'}
            icon="share"

            onClick={() => setInviting(true)}
          >
            {t`Invite`}
          </Button>
        </div>
      }
    >
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid grid-cols-1 gap-3">
          {!isLive && <Alert>{RECONNECTING}</Alert>}
          {room.race || room.packs.length === 0 ? panels : panels.toReversed()}
          <FredPanel room={room} />
          <Dailies room={room} isLive={isLive} />
        </div>
        <div className="grid grid-cols-1 gap-3">
          <Gate room={room} />
          <Members room={room} isLive={isLive} />
        </div>
      </div>
      {isInviting && (
        <Dialog small title={t`Invite`} onClose={() => setInviting(false)}>
          <Invite code={room.code} />
        </Dialog>
      )}
    </PageFrame>
  );
}
