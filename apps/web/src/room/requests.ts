import { t } from '@lingui/core/macro';
import { isInputError } from '@parlour/play';
import type { Explain } from '@parlour/play/words';
import type { CallError } from '@parlour/protocol';
import { explainFailure } from '@parlour/protocol/words';
import { useTask, type Task } from '@parlour/ui';
import { useEffect, useEffectEvent, useState } from 'react';

export const NEEDS_SERVER = t`Rooms need Parlour’s server, which cannot be reached: you are offline, it has stopped, or this copy of the site has none. Every game still works.`;

export const RECONNECTING = t`The connection is lost. Reconnecting…`;

/** What a form finds wrong without asking the server. */
export const FAULTS: Record<string, string | undefined> = {
  'bad-code': t`A room’s code is eight letters and digits, such as 7KQ2 M9XD.`,
  'nothing-pasted': t`Paste a board, or a link to one.`,
  'daily-pasted': t`Dailies have their own table. Choose another board to race on.`,
  'team-size': t`A team needs two to four players.`,
  'duel-size': t`A duel needs two players.`,
};

/** `explain` words the faults of the game that the task is about. */
export const useRoomTask = (explain?: Explain): Task =>
  useTask((error) =>
    isInputError(error)
      ? (FAULTS[error.code] ?? explain?.(error.fact) ?? error.code)
      : explainFailure(error, explain),
  );

const RETRY_MS = 5000;

/** What the server says. It is asked again when `version` changes, and until it answers, but not without a version. */
export function useReply<Reply>(
  request: () => Promise<Reply>,
  version: string | null = '',
): { reply?: Reply; error?: CallError } {
  const [heard, setHeard] = useState<{ reply?: Reply; error?: CallError }>({});
  const send = useEffectEvent(request);
  useEffect(() => {
    let isWanted = version !== null;
    function ask(): void {
      if (!isWanted) return;
      send().then(
        (reply) => isWanted && setHeard({ reply }),
        (error: CallError) => {
          if (isWanted) setHeard(({ reply }) => ({ reply, error }));
          if (!error.isRefusal) setTimeout(ask, RETRY_MS);
        },
      );
    }
    ask();
    return () => void (isWanted = false);
  }, [version]);
  return heard;
}
