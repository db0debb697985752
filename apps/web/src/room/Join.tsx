import { Alert, Button, PageFrame } from '@parlour/ui';
import type { ReactElement } from 'react';
import { call, roomRoute } from './api.ts';
import { spacedCode } from './code.ts';
import { NameField, signIn } from './player.tsx';
import { useReply } from './useReply.ts';
import { useRoomTask } from './useRoomTask.ts';
import { NEEDS_SERVER } from './words.ts';

export function Join({ code, onJoined }: { code: string; onJoined(): void }): ReactElement {
  const { error } = useReply('address');
  const { submit, alert } = useRoomTask();

  async function join(field: (name: string) => string): Promise<void> {
    await signIn(field('name'));
    await call('POST', roomRoute(code, 'members'), {});
    onJoined();
  }

  return (
    <PageFrame
      title="Join a room"
      lead={`Its code is ${spacedCode(code)}.`}
      exit={{ label: 'Rooms', to: '/room' }}
    >
      {error ? (
        <Alert>{NEEDS_SERVER}</Alert>
      ) : (
        <form className="card grid max-w-md gap-3 p-4" onSubmit={submit(join)}>
          <NameField />
          <p className="text-sm text-muted">Its members will see your name, your races and your dailies.</p>
          {alert}
          <Button type="submit" look="primary">
            Join
          </Button>
        </form>
      )}
    </PageFrame>
  );
}
