import { addRound, refuse, type Outcome } from '@parlour/play';
import { need, put, type Travel } from '@parlour/play/ecs';
import { createActions } from 'koota';

import {
  facesFred,
  handoverBeat,
  missBeats,
  pressBeats,
  sequenceBeats,
  sequenceOf,
  type Beat,
  type Game,
  type Move,
  type Refusal,
  type Setup,
} from '../rules/index.ts';
import { history } from './history.ts';
import { occasionOf, type Occasion } from './occasion.ts';
import { cue } from './systems/play-beats.ts';
import { HasSwitched, Pace, Playback, Remark } from './traits.ts';

/** The rules' refusals, and those of a move made while the pads are held. */
export type Declined = Refusal | 'paused' | 'freds-turn';

export const fredActions = createActions((world) => {
  const played = history.actions(world);
  const hold = () => need(world, Playback).hold;
  const flashOf = (pad: number): Beat[] => pressBeats(pad, need(world, Playback).beats[0]?.pad === pad);

  function remark(occasion: Occasion | undefined): void {
    if (occasion) put(world, Remark, { occasion, count: need(world, Remark).count + 1 });
  }

  function respond(game: Game, flash: Beat[]): void {
    const { event, missed } = game.turn;
    if (event === 'lost' && missed !== null) {
      cue(world, missBeats(missed), 'miss');
    } else if (event !== 'stepped' && facesFred(game.setup, game.turn)) {
      const sequence = sequenceBeats(sequenceOf(game), world.get(Pace)?.slow ?? false);
      // The round's last press lights at once or not at all, so that it is never taken for Fred's first.
      cue(world, [...(missed === null ? flash.slice(-1) : []), ...sequence], 'sequence');
    } else {
      cue(world, event === 'added' ? [...flash, handoverBeat()] : flash, null);
    }
  }

  function play(move: Move): Outcome<Game, Declined> {
    const before = played.state();
    const flash = typeof move === 'number' ? flashOf(move) : [];
    const outcome = played.play(move);
    if (outcome.ok) {
      remark(occasionOf(before, outcome.state, played.round().ledger.bestBefore));
      respond(outcome.state, flash);
    }
    return outcome;
  }

  function playInTurn(move: Move): Outcome<Game, Declined> {
    if (hold() === null) return play(move);
    return refuse(played.state(), hold() === 'pause' ? 'paused' : 'freds-turn');
  }

  return {
    game: played.state,
    hold,
    /** Until the missed pad first flashes, a quick player is still answering and means no new game. */
    hasJustLost: () => hold() === 'miss' && need(world, Playback).beats.length === missBeats(0).length,
    /** A duel's new step has only just been added, so a tap now is the same finger's. */
    isHandingOver: () => played.state().turn.event === 'added' && need(world, Playback).beats.length > 0,
    press: (pad: number) => playInTurn(pad),
    cheat: () => playInTurn('cheat'),
    resume: () => play('again'),

    start(bestBefore: number): Outcome<Game, Declined> {
      if (played.state().turn.stage === 'ready') played.amend({ bestBefore });
      return play('go');
    },

    /** Keeps the last game that was begun at this table, the only one that undo can reach. */
    reset(setup: Setup): void {
      const begun = world.get(history.Played)?.rounds.findLast((round) => round.played > 0);
      played.load(
        addRound(begun ? { rounds: [begun], current: 0 } : null, setup, history.freshLedger(setup)),
      );
      remark('greeting');
    },

    noteSwitch: () => world.add(HasSwitched),
    /** Undo takes back a reset or a change of table: never a press, a slip or a cheat. */
    canUndo: () => world.has(HasSwitched) || played.round().played === 0,
    /** With nothing to undo here, the kit goes back to the table before. */
    undo: (): Travel<Move> => (world.has(HasSwitched) ? { ok: false, reason: 'nothing' } : played.undo()),

    /** Outside a game a pad still lights and sounds, which is how its tone is learnt. */
    tryOut: (pad: number) => cue(world, flashOf(pad), null),

    pause(): void {
      const { setup, turn } = played.state();
      cue(world, [], facesFred(setup, turn) ? 'pause' : null);
    },

    setPace: (slow: boolean) => put(world, Pace, { slow }),
  };
});
