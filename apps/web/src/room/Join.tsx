import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { isKnown, roomApi, signIn } from '@parlour/protocol/client';
import { playerHere } from '@parlour/play/storage';
import { playerRecord } from '@parlour/protocol/records';
import { Alert, Button, PageFrame, useStore } from '@parlour/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { spacedCode } from './code.ts';
import { NEEDS_SERVER, useReply, useRoomTask } from './requests.ts';

/** The token that the server knows this player by, if there is one. */
export function useToken(): string | undefined {
  const player = useStore(playerRecord);
  return player?.isUnknown ? undefined : player?.token;
}

/** Asks for the name that `signIn` takes, or says which is in use. */
export function NameField(): ReactNode {
  const player = useStore(playerRecord);
  const name = player?.name;
  // The server may know the token again by now.
  useReply(isKnown, player?.isUnknown ? '' : null);
  if (useToken())
    return (
      <p className="text-sm text-muted">
        <Trans>
          You are <bdi className="font-semibold text-ink">{name}</bdi>.
        </Trans>
      </p>
    );
  return (
    <>
      <label className="grid gap-1 text-sm font-semibold">
        {t`Your name`}
        <input
          name="name"
          required
          dir="auto"
          autoComplete="username"
          className="field"
          defaultValue={name ?? playerHere().name}
        />
      </label>
      {player?.isUnknown && (
        <p className="text-sm text-muted">
          {t`This server no longer knows your token. If you go on, you start as a new player, and Settings can bring back the old one.`}
        </p>
      )}
    </>
  );
}

export function Join({ code, onJoined }: { code: string; onJoined(): void }): ReactElement {
  const { error } = useReply(roomApi.reach);
  const { submit, alert } = useRoomTask();

  async function join(field: (name: string) => string): Promise<void> {
    await signIn(field('name'));
    await roomApi.join(code);
    onJoined();
  }

  return (
    <PageFrame
      title={t`Join a room`}
      lead={t`Its code is ${spacedCode(code)}.`}
      exit={{ label: t`Rooms`, to: '/room' }}
    >
      {error ? (
        <Alert>{NEEDS_SERVER}</Alert>
      ) : (
        <form className="card grid max-w-md gap-3 p-4" onSubmit={submit(join)}>
          <NameField />
          <p className="text-sm text-muted">{t`Its members will see your name and your results, and its hosts your board as you play.`}</p>
          {alert}
          <Button type="submit" look="primary">
            {t`Join`}
          </Button>
        </form>
      )}
      {!error && (
        <details className="mt-3 max-w-md text-sm text-muted">
          <summary className="cursor-pointer py-3">{t`Is this your own room?`}</summary>
          <p>
            <Trans>
              A browser knows you by the server’s address, which may have changed. Open the address that you
              used before, or run <code className="whitespace-nowrap">parlour rejoin {code}</code> on the
              server’s machine and{' '}
              <Link href="/link" className="link">
                enter the code that it gives
              </Link>
              .
            </Trans>
          </p>
        </details>
      )}
    </PageFrame>
  );
}

export function Waiting(): ReactElement {
  return (
    <PageFrame title={t`Waiting for the host`} exit={{ label: t`Rooms`, to: '/room' }}>
      <p className="card max-w-md p-4">{t`The host of this room lets newcomers in one by one. It opens here as soon as you are in.`}</p>
    </PageFrame>
  );
}
