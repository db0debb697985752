import { plural, t } from '@lingui/core/macro';
import { InputError } from '@parlour/play';
import { roomApi, signIn } from '@parlour/protocol/client';
import { explainFailure } from '@parlour/protocol/words';
import { Alert, Button, Icon, PageFrame } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { SiteNav } from '../shell/SiteNav.tsx';
import { codeIn, roomPath } from './code.ts';
import { NameField, useToken } from './Join.tsx';
import { keptRooms } from './kept.ts';
import { Panel } from './Panel.tsx';
import { NEEDS_SERVER, useReply, useRoomTask } from './requests.ts';

function JoinByCode(): ReactElement {
  const [, navigate] = useLocation();
  const { submit, alert } = useRoomTask();

  async function open(field: (name: string) => string): Promise<void> {
    const code = codeIn(field('code'));
    if (!code) throw new InputError({ code: 'bad-code' });
    navigate(roomPath(code));
  }

  return (
    <Panel title={t`Join a room`}>
      <form className="grid gap-3" onSubmit={submit(open)}>
        <label className="grid gap-1 text-sm font-semibold">
          {t`Room code`}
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
          {t`Join`}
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
    navigate(roomPath((await roomApi.open(field('room'))).code));
  }

  return (
    <Panel title={t`Make a room`}>
      <form className="grid gap-3" onSubmit={submit(make)}>
        <label className="grid gap-1 text-sm font-semibold">
          {t`Room name`}
          <input name="room" required dir="auto" autoComplete="off" className="field" />
        </label>
        <NameField />
        {alert}
        <Button type="submit">{t`Make the room`}</Button>
      </form>
    </Panel>
  );
}

/** The player's rooms, and the ways into another. `problem` says why the one asked for is not shown. */
export function Rooms({ problem }: { problem?: string }): ReactElement {
  const token = useToken();
  const { reply, error } = useReply(() => (token ? roomApi.list() : roomApi.reach().then(() => [])), token);
  // With no server, the way to a pack that was set as homework.
  const rooms = reply ?? (error ? keptRooms().filter(({ packs }) => packs.length > 0) : []);
  return (
    <PageFrame
      title={t`Rooms`}
      lead={t`For a family, an office or a class: race each other, and compare your dailies.`}
      nav={<SiteNav />}
    >
      <div className="grid max-w-3xl grid-cols-1 gap-3">
        {problem && <Alert>{problem}</Alert>}
        {error && <Alert>{error.status ? explainFailure(error) : NEEDS_SERVER}</Alert>}
        {rooms.length > 0 && (
          <Panel title={t`Your rooms`}>
            <ul className="level-list">
              {rooms.map(({ id, code, name, members }) => (
                <li key={id}>
                  <Link href={roomPath(code)} className="level min-h-11 px-3">
                    <span className="level-words">
                      <bdi className="min-w-0 font-semibold">{name}</bdi>{' '}
                      {typeof members === 'number' && (
                        <span className="text-muted">
                          {plural(members, { one: '# member', other: '# members' })}
                        </span>
                      )}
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
