import { need, put } from '@parlour/play/ecs';
import { createActions } from 'koota';
import { build, read, show } from '../../ecs/history.ts';
import { occasionOf } from '../../ecs/occasion.ts';
import { cue } from '../../ecs/systems/play-beats.ts';
import { Dealt, Playback, Remark } from '../../ecs/traits.ts';
import { facesFred, missBeats, pressBeats, sequenceBeats, sequenceOf, type Game } from '../../rules/index.ts';
import { isHost, othersPad, type Seating } from './seating.ts';

/** These games keep no record, so none can fall. */
const ledger = { bestBefore: Infinity };

/** The views count a sequence's steps, so a device that is told none gets blanks, which are never played. */
export function gameAt(seating: Seating): Game {
  const { game, length } = seating.state;
  if (isHost(seating)) return game;
  const blanks = Array.from({ length }, () => 0);
  const { setup, turn } = game;
  if (setup.mode === 'duel') return { ...game, turn: { ...turn, built: blanks } };
  return { ...game, setup: { ...setup, seats: setup.seats.map((seat) => ({ ...seat, tune: blanks })) } };
}

/** Keeps the world showing a game that is judged elsewhere. */
export const mirrorActions = createActions((world) => {
  function playBack(seating: Seating, game: Game): void {
    const { event, missed } = game.turn;
    const { beats, hold } = need(world, Playback);
    const pad = othersPad(seating);
    const flash = pad === undefined ? (hold ? [] : beats) : pressBeats(pad, beats[0]?.pad === pad);
    const staysInRound = event === 'stepped' || event === 'skipped';

    show(world, game, { ledger });
    if (event === 'lost' && missed !== null) cue(world, missBeats(missed), 'miss');
    // Another device may finish its wait a moment before this one.
    else if (staysInRound && hold === 'sequence') cue(world, beats, hold);
    else if (staysInRound || !facesFred(game.setup, game.turn)) cue(world, flash, null);
    else {
      // The others wait in the dark for as long as the host's screen plays.
      const sequence = sequenceBeats(sequenceOf(game), false).map((beat) =>
        isHost(seating) ? beat : { ...beat, pad: null },
      );
      cue(world, [...(missed === null ? flash.slice(-1) : []), ...sequence], 'sequence');
    }
  }

  return {
    game: () => read(world),

    follow(seating: Seating): void {
      const game = gameAt(seating);
      if (!world.has(Dealt)) {
        build(world, game.setup);
        show(world, game, { ledger });
        // The rival has yet to see a step that was added while the host's screen was elsewhere.
        const added = isHost(seating) && game.turn.event === 'added' ? game.turn.built.at(-1) : undefined;
        return cue(world, added === undefined ? [] : pressBeats(added, false), null);
      }
      const occasion = occasionOf(read(world), game, ledger.bestBefore);
      if (occasion) put(world, Remark, { occasion, count: seating.state.step });
      // A team's tune grows as it is told.
      put(world, Dealt, game.setup);
      playBack(seating, game);
    },
  };
});
