import { t } from '@lingui/core/macro';
import { Pictures } from '@parlour/ui/guide';
import type { ReactElement } from 'react';
import { PADS } from '../content/pads.ts';
import type { Mode } from '../rules/index.ts';

const INK = '#2a1f33';

/** Sequences, one under another. With `isWrong` the last pad of all is struck out. */
function Rounds({ rows, isWrong }: { rows: number[][]; isWrong?: boolean }): ReactElement {
  const top = (100 - rows.length * 30) / 2 + 2;
  const left = (150 - Math.max(...rows.map(({ length }) => length)) * 30) / 2 + 2;
  return (
    <svg viewBox="0 0 150 100">
      <path d="M0 0h150v100H0z" fill={INK} />
      {rows.flatMap((pads, row) =>
        pads.map((pad, at) => (
          <g key={`${row} ${at}`} transform={`translate(${left + at * 30} ${top + row * 30})`}>
            <rect width="26" height="26" rx="6" fill={PADS[pad].colour} />
            <path d={PADS[pad].path} transform="translate(5 5) scale(0.67)" fill={INK} />
            {isWrong && row === rows.length - 1 && at === pads.length - 1 && (
              <path d="M0 0l26 26M26 0 0 26" stroke="#fff" strokeWidth="4" strokeLinecap="round" />
            )}
          </g>
        )),
      )}
    </svg>
  );
}

const MODES: Partial<Record<Mode, string>> = {
  insane: t`In Insane, the pads change places after every round.`,
  party: t`In Party, each player faces Fred, and the longest sequence wins.`,
  duel: t`In Duel, each player repeats the sequence and adds a step. The first slip loses.`,
  team: t`In Team, the players share one sequence, and press its steps in turn.`,
};

export default function Rules({ mode }: { mode: Mode }): ReactElement {
  return (
    <>
      <Pictures
        rules={[
          [
            <Rounds
              key="same"
              rows={[
                [1, 3, 0],
                [1, 3, 0],
              ]}
            />,
            t`Press the pads that Fred lights, in the same order.`,
          ],
          [
            <Rounds key="more" rows={[[1], [1, 3], [1, 3, 0]]} />,
            t`He adds one each round. Take as long as you like.`,
          ],
          [
            <Rounds
              key="wrong"
              rows={[
                [1, 3, 0],
                [1, 3, 2],
              ]}
              isWrong
            />,
            t`A wrong pad ends the game, or costs a life.`,
          ],
          [
            <Rounds
              key="cheat"
              rows={[
                [1, 3, 0],
                [1, 3, 0, 2],
              ]}
            />,
            t`You have three cheats: he plays it again, one step longer.`,
          ],
        ]}
      />
      {MODES[mode] && <p>{MODES[mode]}</p>}
    </>
  );
}
