import { asCallError, type CallError } from '@parlour/protocol';
import { roomApi } from '@parlour/protocol/client';
import type { Attempt, Sheet } from '@parlour/protocol/schemas/activities';
import { useStore } from '@parlour/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { finishes } from '../deliver.ts';
import type { RoomView } from '../follow.ts';
import { isHost } from '../hosts.ts';
import { keepSheet, keptSheet } from '../kept.ts';

const RETRY_MS = 2000;

/** How often a host's screen, and a member's, asks what has changed. */
const [HOSTS_MS, MEMBERS_MS] = [500, 4000];

const keyOf = ({ player, puzzle }: Attempt): string => `${player} ${puzzle}`;

function amended(sheet: Sheet, news: Sheet): Sheet {
  const attempts = new Map([...sheet.attempts, ...news.attempts].map((each) => [keyOf(each), each]));
  return { ...news, puzzles: sheet.puzzles, attempts: [...attempts.values()] };
}

/**
 * An activity with what has been done in it. It is read afresh at each round and each win of the player's own, and
 * kept up to date unless it `isGlance`. Until the server answers, an open pack is this device's copy.
 */
export function useSheet(
  { room, isLive }: Pick<RoomView, 'room' | 'isLive'>,
  id: string,
  { isGlance = false } = {},
): { sheet?: Sheet; refusal?: CallError } {
  const [heard, setHeard] = useState<{ sheet?: Sheet; refusal?: CallError }>(() => ({
    sheet: keptSheet(room.id, id),
  }));
  const { code, race, hostId, cohostId } = room;
  const everyMs = isGlance ? undefined : isHost(room) ? HOSTS_MS : MEMBERS_MS;
  const raced = race?.activity === id && race.id;
  const version = [useStore(finishes).length, raced, hostId, cohostId].join();

  const show = useEffectEvent((sheet: Sheet) => {
    setHeard({ sheet });
    keepSheet(room, sheet);
  });

  useEffect(() => {
    if (!isLive) return undefined;
    let isWanted = true;
    let known: Sheet | undefined;
    let timer: ReturnType<typeof setTimeout>;

    async function ask(): Promise<void> {
      let wait = everyMs;
      try {
        const news = known && document.hidden ? undefined : await roomApi.sheet(code, id, known?.now);
        if (news && isWanted) show((known = known ? amended(known, news) : news));
      } catch (error) {
        const refusal = asCallError(error);
        if (isWanted && refusal.fact.code === 'no-activity') return setHeard({ refusal });
        wait = RETRY_MS;
      }
      if (isWanted && wait) timer = setTimeout(ask, wait);
    }

    void ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code, id, isLive, everyMs, version]);

  return heard.refusal || heard.sheet?.id === id ? heard : {};
}
