import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';

export default function Rules(): ReactElement {
  return (
    <>
      <p>
        {t`Fred lights a sequence of pads. Press the same pads in the same order, and he plays it again with one more. Take as long as you like. A wrong pad ends the game, or costs one of three lives if you ask for them.`}
      </p>
      <p>
        {t`You have three cheats: Fred plays the sequence again, but one step longer. Before a game, press the pads to learn their tones.`}
      </p>
      <ul>
        <li>
          <Trans>
            <b>Insane:</b> the pads change places after every round, and take their tones and symbols with
            them.
          </Trans>
        </li>
        <li>
          <Trans>
            <b>Party:</b> two to four players each face Fred, and the longest sequence wins.
          </Trans>
        </li>
        <li>
          <Trans>
            <b>Duel:</b> two players and no Fred. Repeat the sequence and add a step; the first slip loses.
          </Trans>
        </li>
        <li>
          <Trans>
            <b>Team:</b> two to four players share one sequence, lives and cheats, and press its steps in
            turn.
          </Trans>
        </li>
        <li>
          <Trans>
            <b>Challenge:</b> after a Classic or Insane game, send a friend the same sequence and your length
            to beat.
          </Trans>
        </li>
      </ul>
      <p>
        <Trans>
          The keys at the left of your keyboard mirror the pads, and each pad shows its own. With a screen
          reader, turn on <b>Speak the sequence</b> to hear the colours named when Fred has played them.
        </Trans>
      </p>
    </>
  );
}
