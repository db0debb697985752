import { plural, t } from '@lingui/core/macro';
import { describeProblem } from '@parlour/lights/words';
import { isInClear, type Hub, type Light, type Loan, type RoomStatus } from '@parlour/lights';
import { Alert, announce, Button, PageFrame, useStore } from '@parlour/ui';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { linkedLights } from '../records.ts';
import { HubForm } from './HubForm.tsx';
import { LightChooser } from './LightChooser.tsx';
import { loans } from './loans.ts';
import { useRoom } from './useRoom.ts';

/** Says which hubs are still owed a restore, and lets the player give one up. */
function OwedLights({ onGivenUp }: { onGivenUp(): void }): ReactNode {
  function giveUp(loan: Loan): void {
    loans.update((all) => all.filter(({ hub }) => hub.address !== loan.hub.address));
    onGivenUp();
    announce(t`Parlour will leave those lights as they are.`);
  }

  return useStore(loans).map((loan) => {
    const { kind, address, token } = loan.hub;
    const next =
      kind === 'wled' || token
        ? t`Parlour keeps what it needs for that, and tries for an hour while it is open.`
        : t`Connect with a new token, and Parlour will do that.`;
    return (
      <div key={kind + address} className="grid gap-2 border-t border-line pt-4">
        <p className="text-sm wrap-anywhere">{t`Lights at ${new URL(address).host} have yet to be put back. ${next}`}</p>
        <Button onClick={() => giveUp(loan)}>{t`Leave them as they are`}</Button>
      </div>
    );
  });
}

const STATES: Record<RoomStatus['state'], (host: string) => string> = {
  connecting: (host) => t`Connecting to ${host}.`,
  connected: (host) => t`Connected to ${host}.`,
  failed: (host) => t`Not connected to ${host}.`,
};

/** Only a hub that has answered is kept, so a wrong token is not tried again on every visit. */
function keep(hub: Hub, lights: readonly Light[]): void {
  linkedLights.update((earlier) => {
    const isSameHub = earlier?.kind === hub.kind && earlier.address === hub.address;
    const suggested = lights.filter((light) => light.suggested).map(({ id }) => id);
    return { ...hub, chosen: isSameHub ? earlier.chosen : suggested };
  });
}

export default function LightsPage(): ReactElement {
  const saved = useStore(linkedLights);
  const [trial, setTrial] = useState<Hub>();
  const [formsCleared, setFormsCleared] = useState(0);
  const hub = trial ?? saved;
  const { room, status } = useRoom(hub, welcome);
  const heading = useRef<HTMLHeadingElement>(null);

  function welcome(lights: readonly Light[]): void {
    if (trial) keep(trial, lights);
    setTrial(undefined);
    announce(t`Connected. ${plural(lights.length, { one: '# light', other: '# lights' })} found.`);
  }

  function connect(next: Hub): void {
    const isCurrent = (['kind', 'address', 'token', 'confirmedAt'] as const).every(
      (part) => next[part] === hub?.[part],
    );
    if (isCurrent) void room?.connect();
    else setTrial(next);
  }

  function disconnect(): void {
    setTrial(undefined);
    linkedLights.write(null);
    setFormsCleared(formsCleared + 1);
    heading.current?.focus();
    announce(
      loans.read().length > 0
        ? t`Disconnected. The address and any token will be forgotten once the lights are back.`
        : t`Disconnected. The address and any token are forgotten.`,
    );
  }

  function afterGivingUp(): void {
    // With nothing owed, this only takes the room's warning down.
    room?.restore();
    heading.current?.focus();
  }

  return (
    <PageFrame
      title={t`Lights`}
      lead={t`Let the room play along: your lights show each pad’s colour, and go back to what they were afterwards. They flash up to three times a second, so mind anyone who is sensitive to that.`}
      exit={{ label: t`Back to Fred`, to: '/fred' }}
    >
      <div className="grid max-w-4xl items-start gap-4 md:grid-cols-2">
        <HubForm
          key={formsCleared}
          hub={hub}
          problem={status?.state === 'failed' ? status.problem : undefined}
          onConnect={connect}
        />
        <section aria-labelledby="your-lights" className="card grid gap-4 p-5">
          <h2 id="your-lights" ref={heading} tabIndex={-1} className="font-display text-xl">
            {t`Your lights`}
          </h2>
          <p className="text-muted wrap-anywhere">
            {hub && status
              ? STATES[status.state](new URL(hub.address).host)
              : t`Nothing is connected. Parlour never searches your network: it speaks only to the address you enter.`}
          </p>
          {hub && status?.state === 'connected' && isInClear(hub) && (
            <p className="text-sm text-muted">{t`The line is not encrypted, so others on this network may read your token.`}</p>
          )}
          {status?.state === 'connected' && status.warning && (
            <Alert>{describeProblem(status.warning)}</Alert>
          )}
          {room && saved && status?.state === 'connected' && (
            <LightChooser
              room={room}
              lights={status.lights}
              chosen={saved.chosen}
              onChoose={(chosen) => linkedLights.write({ ...saved, chosen })}
            />
          )}
          {hub && <Button onClick={disconnect}>{t`Disconnect`}</Button>}
          {(status?.state === 'connected' ? status.warning : status?.state !== 'connecting') && (
            <OwedLights onGivenUp={afterGivingUp} />
          )}
        </section>
      </div>
    </PageFrame>
  );
}
