import { useEffect, useState } from 'react';
import { call, type RoomError } from './api.ts';

const RETRY_MS = 5000;

/** What the server says at `route`. It is asked again when `version` changes, and until it answers. */
export function useReply<Reply>(route?: string, version?: string): { reply?: Reply; error?: RoomError } {
  const [heard, setHeard] = useState<{ reply?: Reply; error?: RoomError }>({});
  useEffect(() => {
    let isWanted = true;
    function ask(): void {
      if (!isWanted || !route) return;
      call<Reply>('GET', route).then(
        (reply) => isWanted && setHeard({ reply }),
        (error: RoomError) => {
          if (isWanted) setHeard(({ reply }) => ({ reply, error }));
          if (!error.isFinal) setTimeout(ask, RETRY_MS);
        },
      );
    }
    ask();
    return () => void (isWanted = false);
  }, [route, version]);
  return heard;
}
