import { isolated } from '@parlour/gemology/player';
import { Alert, Button, Dialog, PageFrame } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { Invite } from './Invite.tsx';
import { Members } from './Members.tsx';
import type { Room } from './types.ts';
import { RECONNECTING } from './words.ts';

export function Lobby({ room, isLive }: { room: Room; isLive: boolean; skew: number }): ReactElement {
  const [isInviting, setInviting] = useState(false);
  return (
    <PageFrame
      title={isolated(room.name)}
      exit={{ label: 'Rooms', to: '/room' }}
      nav={
        <Button
          look={room.members.length === 1 ? 'primary' : 'plain'}
          icon="share"
          className="mr-1"
          onClick={() => setInviting(true)}
        >
          Invite
        </Button>
      }
    >
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid grid-cols-1 gap-3">{!isLive && <Alert>{RECONNECTING}</Alert>}</div>
        <Members room={room} isLive={isLive} />
      </div>
      {isInviting && (
        <Dialog small title="Invite" onClose={() => setInviting(false)}>
          <Invite code={room.code} />
        </Dialog>
      )}
    </PageFrame>
  );
}
