import type { Outcome } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { announce, announceRefusal, playSound, settings, wakeAudio } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { fredActions, type Declined } from '../ecs/actions.ts';
import { Ending, Remark } from '../ecs/traits.ts';
import type { Game } from '../rules/index.ts';
import { bestOf, options, progress, type Options } from './records.ts';
import { followOptions, redeal } from './deal.ts';
import * as words from './words.ts';

interface Controls {
  /** Starts a game, the next player's run, or a paused game again. */
  play(): void;
  press(pad: number): void;
  cheat(): void;
  /** In silence, as any sound could be taken for a pad's. */
  reset(): void;
  pause(): void;
  changeOptions(change: Partial<Options>): void;
}

/** What the player can do, each with what is then said and sounded. */
export function usePlay(): Controls {
  const world = useWorld();
  const actions = useActions(fredActions);

  // A buzz over Fred's tones would spoil the sequence.
  const decline = (reason: Declined): void =>
    (actions.hold() === 'sequence' ? announce : announceRefusal)(words.describeDeclined(reason));

  function tell(outcome: Outcome<Game, Declined>, pad = 0): void {
    if (!outcome.ok) return decline(outcome.reason);
    const game = outcome.state;
    const { event, missed } = game.turn;
    const { briefSpeech } = settings.read();
    if (event === 'stepped')
      return announce(words.describeStep(game, pad, briefSpeech), { spokenOnly: game.setup.mode !== 'team' });

    const remark = need(world, Remark);
    announce(words.report(game, need(world, Ending), remark.occasion === 'record'));
    if (event === 'added') announce(words.describeNewStep(pad), { spokenOnly: true });
    else if (options.read().speak && !briefSpeech) announce(words.spokenRemark(remark), { spokenOnly: true });
    if (missed !== null) playSound('refuse');
    if (event === 'completed') playSound('win');
  }

  return {
    play() {
      wakeAudio();
      if (actions.hold() === 'pause') return tell(actions.resume());
      if (actions.game().turn.stage === 'over') redeal(world);
      tell(actions.start(bestOf(progress.read(), actions.game().setup)));
    },

    press(pad) {
      wakeAudio();
      if (actions.hold() === 'miss') return;
      if (actions.game().turn.stage === 'playing') return tell(actions.press(pad), pad);
      actions.tryOut(pad);
      announce(words.describeTryOut(pad), { spokenOnly: true });
    },

    cheat() {
      if (actions.hold() !== 'miss') tell(actions.cheat());
    },

    reset() {
      redeal(world);
      announce(words.describeReset(actions.game()));
    },

    pause() {
      actions.pause();
      if (actions.hold() === 'pause') announce(words.PAUSED);
    },

    changeOptions(change) {
      options.change(change);
      const { speak, slow, lives, names } = change;
      const isTooLate = (lives || names) && actions.game().turn.event !== 'dealt';
      const said = [
        speak !== undefined && words.describeSwitch('speak', speak),
        slow !== undefined && words.describeSwitch('slow', slow),
        lives && words.describeSwitch('lives', lives === 3),
        isTooLate && words.FROM_NEXT_GAME,
      ].filter(Boolean);
      if (lives || names) followOptions(world);
      if (said.length > 0) announce(said.join(' '));
    },
  };
}
