import { t } from '@lingui/core/macro';
import { cursorActions } from '@parlour/play/ecs';
import { announce, announceRefusal, wakeAudio, type Handlers, type Keymap } from '@parlour/ui';
import { useActions } from 'koota/react';
import { useRef } from 'react';
import { useLocation } from 'wouter';
import { padCodes } from '../../content/pads.ts';
import { fredActions } from '../../ecs/actions.ts';
import type { Level, Move } from '../../rules/index.ts';
import { keymapFor } from '../keys.ts';
import { options } from '../records.ts';
import { usePlay } from '../usePlay.ts';
import { describeDeclined, whereabouts } from '../words.ts';
import { mirrorActions } from './mirror.ts';
import { canSkip, isHost, isHostAway, isMyTurn, isPlayer, type Seating } from './seating.ts';
import { describePress, HOST_AWAY, HOST_REPLAYS, NOT_PLAYING, standing } from './words.ts';

/** The same key again within this long has bounced. */
const BOUNCE_MS = 300;

export const REPLAY = t`Play the sequence again`;

/** Fred's own keys, remapped as the player has them. */
export function remoteKeymap(level: Level): Keymap {
  const own = keymapFor(level);
  return {
    ...own,
    bindings: [
      ...own.bindings.map((binding) => (binding.id === 'restart' ? { ...binding, label: REPLAY } : binding)),
      { id: 'skip', label: t`Skip the player whose turn it is`, keys: ['Shift+n'] },
    ],
  };
}

export interface Judge {
  /** Takes moves in the order that they are made. Gives the sentence for one that is refused. */
  send(move: Move): Promise<string | undefined>;
  /** Deals the same players a new game. Only the host has it. */
  rematch?(): void;
}

interface Controls {
  handlers: Handlers;
  press(pad: number): void;
  play(): void;
  cheat(): void;
  replay(): void;
}

export function useControls(seating: Seating, { send, rematch }: Judge, caps: readonly string[]): Controls {
  const { hold, tryOut } = useActions(fredActions);
  const { game } = useActions(mirrorActions);
  const { cursor } = useActions(cursorActions);
  const { changeOptions } = usePlay();
  const [, navigate] = useLocation();
  const { setup, turn } = seating.state.game;

  const lastPress = useRef({ pad: -1, at: -Infinity, length: -1, count: 0 });

  // A buzz over Fred's tones would spoil the sequence.
  const decline = (words: string): void => (hold() === 'sequence' ? announce : announceRefusal)(words);

  function move(made: Move): void {
    wakeAudio();
    void send(made).then((refusal) => {
      if (!refusal) return;
      lastPress.current.count = 0;
      decline(refusal);
    });
  }

  function obstacle(): string | undefined {
    if (!isPlayer(seating)) return NOT_PLAYING;
    if (turn.stage !== 'playing') return describeDeclined(turn.stage === 'over' ? 'over' : 'not-begun');
    if (hold() === 'sequence') return describeDeclined('freds-turn');
    return isMyTurn(seating) ? undefined : describeDeclined('out-of-turn');
  }

  /** A duellist's second press would add a step that nobody meant, or show the rival one that was never added. */
  function isBounce(pad: number): boolean {
    const { length } = seating.state;
    const [last, at] = [lastPress.current, performance.now()];
    const isQuick = at - last.at < BOUNCE_MS;
    if (!isMyTurn(seating)) return isQuick;
    // Presses are ahead of the judge's count of them.
    const count = Math.max(turn.answered, last.length === length ? last.count : 0);
    if (count > length || (count === length && isQuick && pad === last.pad)) return true;
    lastPress.current = { pad, at, length, count: count + 1 };
    return false;
  }

  function press(pad: number): void {
    wakeAudio();
    if (hold() === 'miss' || (setup.mode === 'duel' && turn.stage === 'playing' && isBounce(pad))) return;
    const refusal = turn.stage === 'playing' && obstacle();
    if (refusal) return decline(refusal);
    tryOut(pad);
    announce(describePress(pad), { spokenOnly: true });
    if (turn.stage === 'playing') move(pad);
  }

  function play(): void {
    if (turn.stage === 'ready' && isHostAway(seating)) decline(HOST_AWAY);
    else if (turn.stage === 'ready') {
      // Enter begins the game, and then presses the cursor's pad.
      lastPress.current = { ...lastPress.current, pad: cursor(), at: performance.now() };
      move('go');
    } else if (turn.stage === 'playing') decline(describeDeclined('begun'));
    else if (!rematch) decline(describeDeclined('over'));
    else if (hold() !== 'miss') rematch();
  }

  function cheat(): void {
    const refusal = obstacle();
    if (refusal) decline(refusal);
    else move('cheat');
  }

  function replay(): void {
    if (setup.mode === 'duel') decline(describeDeclined('replay-in-duel'));
    else if (isHost(seating)) move('again');
    else decline(HOST_REPLAYS);
  }

  const handlers: Handlers = {
    ...Object.fromEntries(padCodes(setup.level).map((code, pad) => [code, () => press(pad)])),
    act: () => (turn.stage === 'playing' ? press(cursor()) : play()),
    cheat,
    skip: canSkip(seating) ? () => move('skip') : undefined,
    readPads: () => announce(whereabouts(game().layout, game(), caps)),
    where: () => announce(`${whereabouts([cursor()], game(), caps)} ${standing(seating, game(), hold())}`),
    ...(isHost(seating) && { lights: () => navigate('/fred/lights') }),
    ...(isHost(seating) &&
      setup.mode === 'team' && {
        restart: replay,
        speak: () => changeOptions({ speak: !options.read().speak }),
      }),
  };
  return { handlers, press, play, cheat, replay };
}
