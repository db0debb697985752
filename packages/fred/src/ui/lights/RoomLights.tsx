import { Alert } from '@parlour/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { PADS } from '../../content/index.ts';
import type { LinkedLights } from '../records.ts';
import { usePlayback, useTurn } from '../views.ts';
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
  if (!problem || problem === dismissed) return null;
  return (
    <Alert onDismiss={() => setDismissed(problem)}>
      {problem}{' '}
      <Link href="/fred/lights" className="link">
        Light settings
      </Link>
    </Alert>
  );
}
