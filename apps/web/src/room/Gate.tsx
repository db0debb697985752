import { plural, t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import { roomApi } from '@parlour/protocol/client';
import type { Room } from '@parlour/protocol/schemas/rooms';
import { announce, Button } from '@parlour/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { Panel } from './Panel.tsx';
import { useRoomTask } from './requests.ts';

export const describeWaiting = (count: number): string =>
  plural(count, { one: '# player is waiting to be let in.', other: '# players are waiting to be let in.' });

/** Tells the host of each newcomer who waits, in whichever view of the room. */
export function useKnocking(room?: Room): void {
  const count = room?.gate?.waiting.length ?? 0;
  const before = useRef(0);
  useEffect(() => {
    if (count > before.current) announce(describeWaiting(count));
    before.current = count;
  }, [count]);
}

/** For the host of a room that someone was removed from: who waits to come in, and who is kept out. */
export function Gate({ room: { code, gate } }: { room: Room }): ReactNode {
  const { run, alert } = useRoomTask();
  if (!gate || (!gate.isShut && gate.removed.length === 0)) return null;

  // The button that was pressed goes, and may take the whole panel with it.
  const settle = (request: () => Promise<unknown>, news: string) => (): void =>
    run(async () => {
      await request();
      const next = document.querySelector<HTMLElement>('[data-gate]') ?? document.querySelector('h1');
      next?.focus();
      announce(news);
    });

  const row = ({ id, name }: (typeof gate.waiting)[number], isWaiting: boolean): ReactNode => (
    <li key={id} className="flex min-h-11 items-center gap-1">
      <bdi className="min-w-0 flex-1 font-semibold wrap-anywhere">{name}</bdi>
      <Button
        look={isWaiting ? 'primary' : 'plain'}
        aria-label={t`Let in ${name}`}
        onClick={settle(() => roomApi.admit(code, id), t`${isolated(name)} is in the room.`)}
      >
        {t`Let in`}
      </Button>
      {isWaiting && (
        <Button
          look="quiet"
          icon="close"
          title={t`Turn away`}
          aria-label={t`Turn away ${name}`}
          onClick={settle(() => roomApi.remove(code, 'members', id), t`${isolated(name)} is kept out.`)}
        />
      )}
    </li>
  );

  return (
    <Panel title={t`At the door`}>
      {gate.isShut && (
        <p data-gate tabIndex={-1} className="text-sm text-muted outline-none">
          {t`Since a removal, newcomers wait for you to let them in.`}
        </p>
      )}
      {gate.waiting.length > 0 && (
        <ul aria-label={t`Waiting`} className="grid gap-1">
          {gate.waiting.map((each) => row(each, true))}
        </ul>
      )}
      {gate.removed.length > 0 && (
        <div>
          <h3 className="caption">{t`Kept out`}</h3>
          <ul className="grid gap-1">{gate.removed.map((each) => row(each, false))}</ul>
        </div>
      )}
      {alert}
      {gate.isShut && (
        <Button
          look="quiet"
          className="justify-self-start text-muted"
          onClick={settle(() => roomApi.openGate(code), t`Newcomers with the code now come straight in.`)}
        >
          {t`Let all newcomers in`}
        </Button>
      )}
    </Panel>
  );
}
