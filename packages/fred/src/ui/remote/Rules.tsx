import type { ReactElement } from 'react';
import type { Setup } from '../../rules/index.ts';
import { goalOf } from '../words.ts';

export function Rules({ setup }: { setup: Setup }): ReactElement {
  return (
    <>
      <p>{goalOf(setup)}</p>
      <p>
        Only the host’s screen shows and sounds the pads for everyone. Press yours on your own device, when it
        says that it is your turn. Before the game, press the pads to learn their tones.
      </p>
      <p>
        A reload or a lost connection loses nothing that was judged. A player who has dropped out can be
        skipped: a team carries on with the next, and in a duel they lose.
      </p>
    </>
  );
}
