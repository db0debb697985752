import { FULL_STOP } from '@parlour/play/words';
import { announce, playTone, useStore } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { PADS } from '../content/pads.ts';
import { fredActions } from '../ecs/actions.ts';
import { playBeats } from '../ecs/systems/play-beats.ts';
import { Playback, type Hold } from '../ecs/traits.ts';
import type { Beat } from '../rules/index.ts';
import { options } from './records.ts';
import { usePlay } from './usePlay.ts';
import { usePlayback } from './reading.ts';
import { spokenSequence, turnLine } from './words.ts';

const A_BELOW_MIDDLE_C = 220;

/** A beat is timed from the frame that shows it, so that a stall can never hide a flash. */
function useClock(): void {
  const world = useWorld();
  useEffect(() => {
    let frame = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function stop(): void {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    }
    function timeBeat(): void {
      stop();
      const ms = world.get(Playback)?.beats[0]?.ms;
      if (ms) frame = requestAnimationFrame(() => (timer = setTimeout(() => playBeats(world, ms), ms)));
    }
    timeBeat();
    const unsubscribe = world.onChange(Playback, timeBeat);
    return () => {
      unsubscribe();
      stop();
    };
  }, [world]);
}

/** A tone lasts as long as its beat, so a reset cuts it off. */
function useTone(beat: Beat | undefined): void {
  useEffect(() => {
    if (!beat || beat.pad === null) return;
    const frequency = A_BELOW_MIDDLE_C * 2 ** (PADS[beat.pad].note / 12);
    return playTone({ frequency, seconds: beat.ms / 1000, wave: 'square', volume: 0.06, sustained: true });
  }, [beat]);
}

function useTurnCall(hold: Hold, caps: readonly string[]): void {
  const { game } = useActions(fredActions);
  const lastHold = useRef<Hold>(null);
  const call = useEffectEvent(() => {
    const ended = lastHold.current === 'sequence' && hold === null && game().turn.stage === 'playing';
    lastHold.current = hold;
    if (!ended) return;
    announce(`${turnLine(game(), null)}${FULL_STOP}`);
    // In one sentence, after the tones: screen readers drop or delay words that arrive one by one.
    if (options.read().speak) announce(spokenSequence(game(), caps), { spokenOnly: true });
  });
  useEffect(() => call(), [hold]);
}

function usePauseWhileHidden(): void {
  const { hold } = useActions(fredActions);
  const { play, pause } = usePlay();
  const wasInterrupted = useRef(false);
  const follow = useEffectEvent(() => {
    if (document.hidden) {
      wasInterrupted.current = hold() !== 'pause';
      pause();
    } else if (wasInterrupted.current && hold() === 'pause') {
      play();
    }
  });
  useEffect(() => {
    const listener = (): void => follow();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);
}

/** Safari mutes Web Audio with an iPhone's silent switch, unless the page says that sound is its point. */
function useLoudspeaker(): void {
  useEffect(() => {
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (!audioSession) return;
    audioSession.type = 'playback';
    return () => void (audioSession.type = 'auto');
  }, []);
}

/** Times and sounds the beats. */
export function useBeats(beat: Beat | undefined): void {
  useClock();
  useLoudspeaker();
  useTone(beat);
}

/** Draws nothing: it joins the playback to the browser's clock, loudspeaker and live region. */
export function Conductor({ caps }: { caps: readonly string[] }): null {
  const { beat, hold } = usePlayback();
  const { slow } = useStore(options);
  const { setPace } = useActions(fredActions);
  useEffect(() => setPace(slow), [setPace, slow]);
  useBeats(beat);
  useTurnCall(hold, caps);
  usePauseWhileHidden();
  return null;
}
