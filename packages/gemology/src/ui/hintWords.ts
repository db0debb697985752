// A hint's sentences, and those of its slides.
import { plural, select, t } from '@lingui/core/macro';
import { gemsOf, type Board } from '../rules/board.ts';
import { wayOf } from '../rules/moves.ts';
import { scarceKinds } from '../rules/puzzle.ts';
import type { ReasonedHint, Reasons, Turn } from '../rules/solver/why.ts';
import { describeCounts, describeShortage, describeWaves, nameOf, placeOf } from '../words/gems.ts';
import { WAY_WORDS } from './table/reading.ts';

const NO_HINT = {
  cleared: t`The table is already clear.`,
  unsolvable: t`This table cannot be cleared in the swaps allowed.`,
  unknown: t`No way to clear this table was found, though there may be one.`,
};

/** "the ruby at row 7, column 1 with the opal above". */
function nameSwap({ before, swap: [row, column, otherRow, otherColumn] }: Turn, isPlaced = true): string {
  const [kind, otherKind] = [before[row][column], before[otherRow][otherColumn]];
  const [gem, other] = [kind, otherKind].map(nameOf);
  const way = WAY_WORDS[wayOf(otherColumn - column, otherRow - row)];
  return isPlaced
    ? t`the ${select(kind, { other: `${gem}` })} at ${placeOf([row, column])} with the ${select(otherKind, { other: `${other}` })} ${way}`
    : t`the hinted ${select(kind, { other: `${gem}` })} with the ${select(otherKind, { other: `${other}` })} ${way}`;
}

const matchOf = ({ account }: Turn): string => describeWaves(account.waves);

const strandedBy = ({ account }: Turn): string => describeCounts(scarceKinds(account.board));

function describeGain(line: Turn[]): string {
  const last = line[line.length - 1];
  if (last.account.waves.length === 0)
    return t`It matches nothing, and the table can still be cleared after it.`;
  const match = matchOf(last);
  if (line.length > 1)
    return plural(line.length - 1, {
      one: `It sets up ${match} for the next swap.`,
      other: `It sets up ${match}, # swaps later.`,
    });
  return gemsOf(last.account.board).length === 0
    ? t`It matches ${match}, and clears the table.`
    : t`It matches ${match}, and what is left can be cleared.`;
}

function describeStep({ slides }: Reasons, step: number): string {
  const { type, turn } = slides[step];
  if (type === 'loss') return t`But it leaves ${strandedBy(turn)}: too few for a line, so the table is lost.`;
  const swap = nameSwap(turn);
  const outcome = turn.account.waves.length > 0 ? t`That matches ${matchOf(turn)}.` : t`Nothing matches yet.`;
  if (type === 'trap') return t`Suppose you swap ${swap}. ${outcome}`;
  if (step === 0) return t`Swap ${swap}. ${outcome}`;
  return slides[step - 1].type === 'loss'
    ? t`Instead, swap ${swap}. ${outcome}`
    : t`Then swap ${swap}. ${outcome}`;
}

export const describeSlide = (reasons: Reasons, step: number): string =>
  t`${step + 1} of ${reasons.slides.length}. ${describeStep(reasons, step)}`;

/** `heard` leaves out the place, which a screen reader says when the cursor goes there. */
export function describeHint(hint: ReasonedHint, board: Board): { text: string; heard?: string } {
  if (hint.type === 'none') return { text: NO_HINT[hint.reason] };
  if (hint.type === 'undo') {
    const verdict = hint.proved ? t`The table cannot be cleared from here.` : t`No win was found from here.`;
    const order = plural(hint.count, { one: 'Undo # move.', other: 'Undo # moves.' });
    return { text: [verdict, describeShortage(scarceKinds(board)), order].filter(Boolean).join(' ') };
  }
  const { line, trap } = hint;
  const gain = describeGain(line);
  const why = trap
    ? t`${gain} The tempting match of ${matchOf(trap)} would strand ${strandedBy(trap)}.`
    : gain;
  return { text: t`Swap ${nameSwap(line[0])}. ${why}`, heard: t`Swap ${nameSwap(line[0], false)}. ${why}` };
}
