import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { roomApi } from '@parlour/protocol/client';
import type { Member, Room } from '@parlour/protocol/schemas/rooms';
import { Button } from '@parlour/ui';
import type { ReactElement } from 'react';
import type { Question } from './Panel.tsx';
import { useRoomTask } from './requests.ts';

interface MemberFormProps {
  room: Room;
  member: Member;
  onAsk(question: Question): void;
  onDone(): void;
}

/** What a host can do about one member. */
export function MemberForm({ room, member: { id, name }, onAsk, onDone }: MemberFormProps): ReactElement {
  const { code, you, hostId, cohostId } = room;
  const { submit, run, alert } = useRoomTask();
  const isOther = id !== you && id !== hostId;

  const handover: Question = {
    action: t`Hand the room over`,
    consequence: (
      <Trans>
        <bdi>{name}</bdi> becomes the host, and only they can hand it back.
      </Trans>
    ),
    act: () => roomApi.changeMember(code, id, { role: 'host' }),
  };
  const removal: Question = {
    action: t`Remove`,
    consequence: (
      <Trans>
        <bdi>{name}</bdi> is kept out until you let them back. So that nobody returns under a new name,
        newcomers will wait for you to let them in.
      </Trans>
    ),
    act: () => roomApi.remove(code, 'members', id),
  };
  const role = id === cohostId ? 'member' : 'cohost';

  return (
    <div className="grid gap-2">
      <form
        className="mb-2 flex items-end gap-2"
        onSubmit={submit((field) => roomApi.changeMember(code, id, { name: field('name') }).then(onDone))}
      >
        <label className="grid min-w-0 flex-1 gap-1 text-sm font-semibold">
          {t`Name in this room`}
          <input name="name" required dir="auto" autoComplete="off" className="field" defaultValue={name} />
        </label>
        <Button type="submit">{t`Rename`}</Button>
      </form>
      {alert}
      {isOther && you === hostId && (
        <>
          <Button onClick={() => run(() => roomApi.changeMember(code, id, { role }).then(onDone))}>
            {role === 'cohost' ? t`Make second host` : t`Make an ordinary member`}
          </Button>
          <Button onClick={() => onAsk(handover)}>{handover.action}</Button>
        </>
      )}
      {isOther && <Button onClick={() => onAsk(removal)}>{removal.action}</Button>}
    </div>
  );
}
