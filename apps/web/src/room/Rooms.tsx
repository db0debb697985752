import { plural } from '@parlour/play';
import { Alert, Button, Icon, PageFrame } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { SiteNav } from '../shell/SiteNav.tsx';
import { call } from './api.ts';
import { readCode, roomPath } from './code.ts';
import { Panel } from './Panel.tsx';
import { NameField, signIn, useToken } from './player.tsx';
import type { Listed, Room } from './types.ts';
import { useReply } from './useReply.ts';
import { useRoomTask } from './useRoomTask.ts';
import { NEEDS_SERVER } from './words.ts';

function JoinByCode(): ReactElement {
  const [, navigate] = useLocation();
  const { submit, alert } = useRoomTask();
  return (
    <Panel title="Join a room">
      <form
        className="grid gap-3"
        onSubmit={submit(async (field) => navigate(roomPath(readCode(field('code')))))}
      >
        <label className="grid gap-1 text-sm font-semibold">
          Room code
          <input
            name="code"
            required
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            className="field font-mono tracking-widest uppercase"
          />
        </label>
        {alert}
        <Button type="submit" look="primary">
          Join
        </Button>
      </form>
    </Panel>
  );
}

function NewRoom(): ReactElement {
  const [, navigate] = useLocation();
  const { submit, alert } = useRoomTask();

  async function make(field: (name: string) => string): Promise<void> {
    await signIn(field('name'));
    navigate(roomPath((await call<Room>('POST', 'rooms', { name: field('room') })).code));
  }

  return (
    <Panel title="Make a room">
      <form className="grid gap-3" onSubmit={submit(make)}>
        <label className="grid gap-1 text-sm font-semibold">
          Room name
          <input name="room" required dir="auto" autoComplete="off" className="field" />
        </label>
        <NameField />
        {alert}
        <Button type="submit">Make the room</Button>
      </form>
    </Panel>
  );
}

/** The player's rooms, and the ways into another. `problem` says why the one asked for is not shown. */
export function Rooms({ problem }: { problem?: string }): ReactElement {
  const token = useToken();
  const { reply, error } = useReply<{ rooms?: Listed[] }>(token ? 'rooms' : 'address', token);
  const rooms = reply?.rooms ?? [];
  return (
    <PageFrame
      title="Rooms"
      lead="For a family, an office or a class: race each other, and compare your dailies."
      nav={<SiteNav />}
    >
      <div className="grid max-w-3xl grid-cols-1 gap-3">
        {problem && <Alert>{problem}</Alert>}
        {error && <Alert>{error.status ? error.message : NEEDS_SERVER}</Alert>}
        {rooms.length > 0 && (
          <Panel title="Your rooms">
            <ul className="level-list">
              {rooms.map(({ id, code, name, members }) => (
                <li key={id}>
                  <Link href={roomPath(code)} className="level min-h-11 px-3">
                    <span className="level-words">
                      <bdi className="min-w-0 font-semibold">{name}</bdi>{' '}
                      <span className="text-muted">{plural(members, 'member')}</span>
                    </span>
                    <Icon name="next" />
                  </Link>
                </li>
              ))}
            </ul>
          </Panel>
        )}
        {reply && (
          <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
            <JoinByCode />
            <NewRoom />
          </div>
        )}
      </div>
    </PageFrame>
  );
}
