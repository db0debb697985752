import { Button } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { call, roomRoute } from './api.ts';
import { Confirm, type Question } from './Confirm.tsx';
import { Panel } from './Panel.tsx';
import type { Member, Room } from './types.ts';

/** Who is in the room, and what its host or a member can do about that. */
export function Members({ room, isLive }: { room: Room; isLive: boolean }): ReactElement {
  const { code, members, hostId, you } = room;
  const [question, ask] = useState<Question>();
  const [, navigate] = useLocation();
  const isHost = you === hostId;
  const toRooms = (): void => navigate('/room', { replace: true });

  const removal = ({ id, name }: Member): Question => ({
    action: 'Remove',
    consequence: (
      <>
        <bdi>{name}</bdi> is kept out until the code changes. The code still lets in anyone under a new name,
        so change it too if it has got about.
      </>
    ),
    act: () => call('DELETE', roomRoute(code, 'members', id)),
  });
  const newCode: Question = {
    action: 'Change the code',
    consequence: 'The old code and its links stop working. Everyone who is in stays in.',
    act: () => call('POST', roomRoute(code, 'code'), {}),
  };
  const closing: Question = {
    action: 'Close the room',
    consequence: 'It is gone for good, for every member.',
    act: () => call('DELETE', roomRoute(code)).then(toRooms),
  };
  const leaving: Question = {
    action: 'Leave the room',
    consequence: 'You will need its code to come back.',
    act: () => call('DELETE', roomRoute(code, 'members', you)).then(toRooms),
  };

  const online = members.filter((member) => member.online).length;
  return (
    <Panel
      title="Members"
      aside={isLive && <p className="text-sm text-muted">{`${online} of ${members.length} online`}</p>}
    >
      <ul>
        {members.map((member) => {
          const isOnline = isLive && member.online;
          const notes = [
            member.id === you && 'you',
            member.id === hostId && 'host',
            isLive && (isOnline ? 'online' : 'away'),
          ];
          return (
            <li key={member.id} className="flex min-h-10 items-center gap-2">
              <span
                className={`size-2.5 flex-none rounded-full border ${isOnline ? 'border-good bg-good' : 'border-edge'}`}
              />
              <span className="min-w-0 flex-1">
                <bdi className="font-semibold">{member.name}</bdi>{' '}
                <span className="ml-1 text-xs text-muted">{notes.filter(Boolean).join(', ')}</span>
              </span>
              {isHost && member.id !== you && (
                <Button
                  look="quiet"
                  icon="close"
                  title="Remove"
                  aria-label={`Remove ${member.name}`}
                  onClick={() => ask(removal(member))}
                />
              )}
            </li>
          );
        })}
      </ul>
      <div className="flex flex-wrap gap-x-2 border-t border-line pt-2">
        {(isHost ? [newCode, closing] : [leaving]).map((each) => (
          <Button key={each.action} look="quiet" className="text-muted" onClick={() => ask(each)}>
            {each.action}
          </Button>
        ))}
      </div>
      {question && <Confirm {...question} onClose={() => ask(undefined)} />}
    </Panel>
  );
}
