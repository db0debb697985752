import { t } from '@lingui/core/macro';

import type { Light, Room } from '@parlour/lights';
import { announce, announceRefusal, Button, Toggle } from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { PADS } from '../../content/pads.ts';

const TEST_PADS = PADS.slice(0, 4);
const TEST_STEP_MS = 700;

const OBSTACLES: Record<NonNullable<Light['obstacle']>, string> = {
  unavailable: 'unavailable',
  realtime: t`in realtime mode`,
  'closed-group': t`a group that cannot be put back: choose its lamps`,
};

interface LightChooserProps {
  room: Room;
  lights: readonly Light[];
  chosen: readonly string[];
  onChoose(chosen: string[]): void;
}

export function LightChooser({ room, lights, chosen, onChoose }: LightChooserProps): ReactElement {
  const [step, setStep] = useState<number>();

  useEffect(() => room.choose(chosen), [room, chosen]);
  useEffect(() => () => room.restore(), [room]);

  useEffect(() => {
    if (step === undefined) return room.restore();
    room.show(TEST_PADS[step].lamp);
    const timer = setTimeout(() => setStep(step + 1 < TEST_PADS.length ? step + 1 : undefined), TEST_STEP_MS);
    return () => clearTimeout(timer);
  }, [room, step]);

  function test(): void {
    if (!lights.some(({ id }) => chosen.includes(id))) return announceRefusal(t`Choose a light first.`);
    if (lights.every(({ id, obstacle }) => obstacle || !chosen.includes(id)))
      return announceRefusal(t`None of the chosen lights can be used now.`);
    announce(t`Showing red, green, blue and yellow, then putting the lights back.`);
    setStep(0);
  }

  if (lights.length === 0)
    return <p>{t`It has no lights that can show colour. Add one there, then connect again.`}</p>;
  return (
    <>
      <fieldset className="grid min-w-0 gap-2 wrap-anywhere">
        <legend className="caption mb-2">{t`Lights that Fred may use`}</legend>
        {lights.map(({ id, name, obstacle }) => (
          <Toggle
            key={id}
            checked={chosen.includes(id)}
            onChange={(isChosen) =>
              onChoose(isChosen ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          >
            <span>
              {name}
              {obstacle && <span className="text-muted">{` (${OBSTACLES[obstacle]})`}</span>}
            </span>
          </Toggle>
        ))}
      </fieldset>
      <Button onClick={test}>
        {t`Test the lights`}
        {TEST_PADS.map(({ colour }, at) => (
          <span
            key={colour}
            className={`size-3 rounded-full ${at === step ? 'scale-150' : ''}`}
            style={{ background: colour }}
          />
        ))}
      </Button>
    </>
  );
}
