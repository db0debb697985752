import type { Hub, Light, RoomStatus } from '@parlour/lights';
import { plural } from '@parlour/play';
import { Alert, announce, Button, PageFrame, useStore } from '@parlour/ui';
import { useRef, useState, type ReactElement } from 'react';
import { linkedLights } from '../records.ts';
import { HubForm } from './HubForm.tsx';
import { LightChooser } from './LightChooser.tsx';
import { loans } from './loans.ts';
import { OwedLights } from './OwedLights.tsx';
import { useRoom } from './useRoom.ts';

const STATES: Record<RoomStatus['state'], string> = {
  connecting: 'Connecting to',
  connected: 'Connected to',
  failed: 'Not connected to',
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
    announce(`Connected. ${plural(lights.length, 'light')} found.`);
  }

  function connect(next: Hub): void {
    const isCurrent = next.kind === hub?.kind && next.address === hub.address && next.token === hub.token;
    if (isCurrent) void room?.connect();
    else setTrial(next);
  }

  function disconnect(): void {
    setTrial(undefined);
    linkedLights.write(null);
    setFormsCleared(formsCleared + 1);
    heading.current?.focus();
    const when = loans.read().length > 0 ? 'will be forgotten once the lights are back' : 'are forgotten';
    announce(`Disconnected. The address and any token ${when}.`);
  }

  function afterGivingUp(): void {
    // With nothing owed, this only takes the room's warning down.
    room?.restore();
    heading.current?.focus();
  }

  return (
    <PageFrame
      title="Lights"
      lead="Let the room play along: your lights show each pad’s colour, and go back to what they were afterwards. They flash up to three times a second, so mind anyone who is sensitive to that."
      exit={{ label: 'Back to Fred', to: '/fred' }}
    >
      <div className="grid max-w-4xl items-start gap-4 md:grid-cols-2">
        <HubForm
          key={formsCleared}
          saved={saved}
          problem={status?.state === 'failed' ? status.problem : undefined}
          onConnect={connect}
        />
        <section aria-labelledby="your-lights" className="card grid gap-4 p-5">
          <h2 id="your-lights" ref={heading} tabIndex={-1} className="font-display text-xl">
            Your lights
          </h2>
          <p className="text-muted wrap-anywhere">
            {hub && status
              ? `${STATES[status.state]} ${new URL(hub.address).host}.`
              : 'Nothing is connected. Parlour never searches your network: it speaks only to the address you enter.'}
          </p>
          {status?.state === 'connected' && status.warning && <Alert>{status.warning}</Alert>}
          {room && saved && status?.state === 'connected' && (
            <LightChooser
              room={room}
              lights={status.lights}
              chosen={saved.chosen}
              onChoose={(chosen) => linkedLights.write({ ...saved, chosen })}
            />
          )}
          {hub && <Button onClick={disconnect}>Disconnect</Button>}
          {(status?.state === 'connected' ? status.warning : status?.state !== 'connecting') && (
            <OwedLights onGivenUp={afterGivingUp} />
          )}
        </section>
      </div>
    </PageFrame>
  );
}
