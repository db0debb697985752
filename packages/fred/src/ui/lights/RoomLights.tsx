import { t } from '@lingui/core/macro';
import { describeProblem } from '@parlour/lights/words';
import { Alert, Button } from '@parlour/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { PADS } from '../../content/pads.ts';
import { linkedLights, type LinkedLights } from '../records.ts';
import { usePlayback, useTurn } from '../reading.ts';
import { useRoom } from './useRoom.ts';

/** Has the room follow the pads during a game. It shows only when something is wrong. */
export default function RoomLights({ lights }: { lights: LinkedLights }): ReactNode {
  const { room, status } = useRoom(lights);
  const { beat, hold } = usePlayback();
  const { stage } = useTurn();
  const [dismissed, setDismissed] = useState<string>();
  const pad = beat?.pad ?? null;
  const isUnderWay = hold === 'miss' || (stage === 'playing' && hold !== 'pause');

  useEffect(() => room?.choose(lights.chosen), [room, lights.chosen]);

  useEffect(() => {
    if (pad !== null) room?.show(PADS[pad].lamp);
    else if (isUnderWay) room?.dim();
    else room?.restore();
  }, [room, pad, isUnderWay]);

  const problem =
    status?.state === 'failed' ? status.problem : status?.state === 'connected' && status.warning;
  const cause = JSON.stringify(problem);
  if (!problem || cause === dismissed) return null;
  return (
    <Alert
      onDismiss={() => setDismissed(cause)}
      action={
        problem.code === 'unconfirmed' && (
          <Button
            className="mb-2"
            onClick={() => linkedLights.write({ ...lights, confirmedAt: Date.now() })}
          >{t`It is mine: send the token`}</Button>
        )
      }
    >
      {describeProblem(problem)}{' '}
      <Link href="/fred/lights" className="link">
        {t`Light settings`}
      </Link>
    </Alert>
  );
}
