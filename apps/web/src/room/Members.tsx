import { t } from '@lingui/core/macro';
import { commaList, isolated } from '@parlour/play/words';
import { roomApi } from '@parlour/protocol/client';
import type { Room } from '@parlour/protocol/schemas/rooms';
import { Button, Dialog } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { isHost } from './hosts.ts';
import { MemberForm } from './MemberForm.tsx';
import { Confirm, Panel, type Question } from './Panel.tsx';

/** Who is in the room, and what its host or a member can do about that. */
export function Members({ room, isLive }: { room: Room; isLive: boolean }): ReactElement {
  const { code, members, hostId, you } = room;
  const [question, ask] = useState<Question>();
  const [, navigate] = useLocation();
  const [chosenId, choose] = useState<string>();
  const chosen = members.find(({ id }) => id === chosenId);
  const toRooms = (): void => navigate('/room', { replace: true });

  const newCode: Question = {
    action: t`Change the code`,
    consequence: t`The old code and its links stop working. Everyone who is in stays in.`,
    act: () => roomApi.changeCode(code),
  };
  const closing: Question = {
    action: t`Close the room`,
    consequence: t`It is gone for good, for every member.`,
    act: () => roomApi.close(code).then(toRooms),
  };
  const leaving: Question = {
    action: t`Leave the room`,
    consequence: t`You will need its code to come back.`,
    act: () => roomApi.remove(code, 'members', you).then(toRooms),
  };

  const online = members.filter((member) => member.online).length;
  return (
    <Panel
      title={t`Members`}
      aside={isLive && <p className="text-sm text-muted">{t`${online} of ${members.length} online`}</p>}
    >
      <ul>
        {members.map((member) => {
          const isOnline = isLive && member.online;
          const notes = [
            member.id === you && t`you`,
            member.id === hostId && t`host`,
            member.id === room.cohostId && t`second host`,
            isLive && (isOnline ? t`online` : t`away`),
          ];
          return (
            <li key={member.id} className="flex min-h-10 items-center gap-2">
              <span
                className={`size-2.5 flex-none rounded-full border ${isOnline ? 'border-good bg-good' : 'border-edge'}`}
              />
              <span className="min-w-0 flex-1">
                <bdi className="font-semibold">{member.name}</bdi>{' '}
                <span className="ms-1 text-xs text-muted">{commaList(notes)}</span>
              </span>
              {isHost(room) && (
                <Button
                  look="quiet"
                  icon="edit"
                  title={t`Change`}
                  aria-label={t`Change ${member.name}`}
                  onClick={() => choose(member.id)}
                />
              )}
            </li>
          );
        })}
      </ul>
      <div className="flex flex-wrap gap-x-2 border-t border-line pt-2">
        {[...(isHost(room) ? [newCode] : []), you === hostId ? closing : leaving].map((each) => (
          <Button key={each.action} look="quiet" className="text-muted" onClick={() => ask(each)}>
            {each.action}
          </Button>
        ))}
      </div>
      {chosen && (
        <Dialog small title={isolated(chosen.name)} onClose={() => choose(undefined)}>
          <MemberForm
            room={room}
            member={chosen}
            onAsk={(asked) => {
              choose(undefined);
              ask(asked);
            }}
            onDone={() => choose(undefined)}
          />
        </Dialog>
      )}
      {question && <Confirm {...question} onClose={() => ask(undefined)} />}
    </Panel>
  );
}
