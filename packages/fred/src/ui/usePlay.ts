import { capitalised, type Outcome } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { announce, announceRefusal, GAME_AREA_ID, playSound, reveal, wakeAudio } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { fredActions } from '../ecs/actions.ts';
import { history } from '../ecs/history.ts';
import { Remark } from '../ecs/traits.ts';
import { padCount, type Game, type Table } from '../rules/index.ts';
import { bestOf, keepBest, progress } from './bests.ts';
import { options, type Options } from './records.ts';
import { dealAfresh } from './savedGame.ts';
import { lengthOf, padName, remarkText, report, turnLine } from './speech.ts';

interface Controls {
  /** Starts a game, the next player's run, or a paused game again. */
  play(): void;
  press(pad: number): void;
  cheat(): void;
  reset(table?: Partial<Table>): void;
  undoReset(): void;
  changeOptions(change: Partial<Options>): void;
}

/** What the player can do, each with what is then said and sounded. */
export function usePlay(): Controls {
  const world = useWorld();
  const actions = useActions(fredActions);

  // A buzz over Fred's tones would spoil the sequence.
  const decline = (reason: string): void =>
    actions.hold() === 'sequence' ? announce(reason) : announceRefusal(reason);

  function describeTable(): string {
    const game = actions.game();
    const { mode, level } = game.setup;
    return `${capitalised(mode)}, ${level}: ${padCount(level)} pads. ${turnLine(game, actions.hold())}.`;
  }

  function tell(outcome: Outcome<Game>, pad?: number): void {
    if (!outcome.ok) return decline(outcome.reason);
    const game = outcome.state;
    const { event, answered, missed } = game.turn;
    const pressed = pad === undefined ? '' : capitalised(padName(pad));
    keepBest(game);

    if (event === 'stepped') {
      const next = answered === lengthOf(game) ? 'Now add one.' : '';
      return announce(`${pressed}, ${answered} of ${lengthOf(game)}. ${next}`.trim(), { spokenOnly: true });
    }
    const remark = need(world, Remark);
    const praise = remark.occasion === 'record' ? 'New record! ' : '';
    announce(praise + report(game, history.actions(world).round().ledger.bestBefore));
    if (event === 'added') announce(`The new step is ${pressed.toLowerCase()}.`, { spokenOnly: true });
    else if (options.read().speak) announce(`Fred: ${remarkText(remark)}`, { spokenOnly: true });
    if (missed !== null) playSound('refuse');
    if (event === 'completed') playSound('win');
  }

  function redeal(table?: Partial<Table>): void {
    const { setup } = actions.game();
    actions.reset(setup.toBeat !== undefined && !table ? setup : dealAfresh({ ...setup, ...table }));
  }

  return {
    play() {
      wakeAudio();
      // On a phone, choosing a level scrolls the top pads out of sight.
      reveal(GAME_AREA_ID);
      if (actions.hold() === 'pause') return tell(actions.resume());
      if (actions.game().turn.stage === 'over') redeal();
      tell(actions.start(bestOf(progress.read(), actions.game().setup)));
    },

    press(pad) {
      wakeAudio();
      if (actions.hold() === 'miss') return;
      if (actions.game().turn.stage === 'playing') return tell(actions.press(pad), pad);
      actions.tryOut(pad);
      announce(`${capitalised(padName(pad))}. Press Play to start.`, { spokenOnly: true });
    },

    cheat() {
      if (actions.hold() !== 'miss') tell(actions.cheat());
    },

    reset(table) {
      redeal(table);
      announce(describeTable());
    },

    undoReset() {
      const travel = actions.undoReset();
      if (travel.ok) announce(`Undone. ${describeTable()}`, { sound: 'undo' });
      else decline(travel.reason);
    },

    changeOptions(change) {
      options.update((current) => ({ ...current, ...change }));
      if (change.speak !== undefined) announce(`Speak the sequence: ${change.speak ? 'on' : 'off'}.`);
      if (!change.lives && !change.names) return;
      if (actions.game().turn.event === 'dealt') redeal();
      else announce('That will apply from the next game.');
    },
  };
}
