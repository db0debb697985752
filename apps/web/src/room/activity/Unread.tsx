import { t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import type { CallError } from '@parlour/protocol';
import { explainFailure } from '@parlour/protocol/words';
import { Alert, PageFrame } from '@parlour/ui';
import type { ReactNode } from 'react';
import { roomPath } from '../code.ts';
import type { RoomView } from '../follow.ts';
import { RECONNECTING } from '../requests.ts';

/** Stands in for a view whose activity has not come, and says why if it will not. */
export function Unread({ room, isLive, refusal }: RoomView & { refusal?: CallError }): ReactNode {
  if (isLive && !refusal) return null;
  return (
    <PageFrame title={isolated(room.name)} exit={{ label: t`Room`, to: roomPath(room.code) }}>
      <Alert>{refusal ? explainFailure(refusal) : RECONNECTING}</Alert>
    </PageFrame>
  );
}
