import { need } from '@parlour/play/ecs';
import { FULL_STOP } from '@parlour/play/words';
import { announce, playSound } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { fredActions } from '../../ecs/actions.ts';
import { Ending } from '../../ecs/traits.ts';
import { useBeats } from '../Conductor.tsx';
import { options } from '../records.ts';
import { usePlayback } from '../reading.ts';
import { spokenSequence } from '../words.ts';
import { mirrorActions } from './mirror.ts';
import { isHeldUp, isHost, isMyTurn, type Seating } from './seating.ts';
import { describeAbsence, news, standing, whoseTurn } from './words.ts';

const BUZZ_MS = 200;

/** Draws nothing: it plays the beats, says what each move did, and calls this player to their turn. */
export function Caller({ seating, caps }: { seating: Seating; caps: readonly string[] }): null {
  const world = useWorld();
  const { hold } = useActions(fredActions);
  const { game } = useActions(mirrorActions);
  const playback = usePlayback();
  const hasArrived = useRef(false);
  const wasPlaying = useRef(false);
  useBeats(playback.beat);

  function buzz(): void {
    if (isMyTurn(seating) && hold() === null && 'vibrate' in navigator) navigator.vibrate(BUZZ_MS);
  }

  const tellMove = useEffectEvent(() => {
    const { setup, turn } = game();
    const isRejoining = !hasArrived.current;
    hasArrived.current = true;
    // A duel's new step is told again, since the rival may not have seen it.
    const words =
      isRejoining && turn.stage === 'playing' && turn.event !== 'added'
        ? standing(seating, game(), hold())
        : news(seating, game(), hold(), need(world, Ending));
    const isMidDuel = setup.mode === 'duel' && turn.event === 'stepped';
    if (words) announce(words);
    if (!isMidDuel) buzz();
    if (isRejoining) return;
    if (turn.event === 'slipped' || turn.event === 'lost') playSound('refuse');
    if (turn.event === 'completed') playSound('win');
  });
  useEffect(() => tellMove(), [seating.state.step]);

  const callTurn = useEffectEvent(() => {
    const hasEnded = wasPlaying.current && playback.hold === null && game().turn.stage === 'playing';
    wasPlaying.current = playback.hold === 'sequence';
    if (!hasEnded) return;
    announce(`${whoseTurn(seating, game(), null)}${FULL_STOP}`);
    if (isHost(seating) && options.read().speak) announce(spokenSequence(game(), caps), { spokenOnly: true });
    buzz();
  });
  useEffect(() => callTurn(), [playback.hold]);

  const absence = isHeldUp(seating) && playback.hold === null && describeAbsence(seating.state.game);
  useEffect(() => void (absence && announce(absence, { spokenOnly: true })), [absence]);
  return null;
}
