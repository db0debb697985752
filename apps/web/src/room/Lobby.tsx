import { t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import { Alert, announce, Button, Dialog, PageFrame } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { Dailies } from './dailies/Dailies.tsx';
import type { RoomView } from './follow.ts';
import { FredPanel } from './fred/FredPanel.tsx';
import { Gate } from './Gate.tsx';
import { Invite } from './Invite.tsx';
import { Members } from './Members.tsx';
import { RacePanel } from './race/RacePanel.tsx';
import { describeRace } from './race/words.ts';
import { RECONNECTING } from './requests.ts';

export function Lobby({ room, isLive }: RoomView): ReactElement {
  const [isInviting, setInviting] = useState(false);
  return (
    <PageFrame
      title={isolated(room.name)}
      exit={{ label: t`Rooms`, to: '/room' }}
      handlers={{ race: () => announce(describeRace(room, isLive)) }}
      nav={
        <Button
          look={room.members.length === 1 ? 'primary' : 'plain'}
          icon="share"
          className="mr-1"
          onClick={() => setInviting(true)}
        >
          {t`Invite`}
        </Button>
      }
    >
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid grid-cols-1 gap-3">
          {!isLive && <Alert>{RECONNECTING}</Alert>}
          <RacePanel room={room} />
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
