import { capitalised, listOf, plural } from '@parlour/play';
import type { State } from './game.ts';
import { moversOf, stepsShort } from './level.ts';
import { solve } from './solve.ts';
import { describeShortfall, whose } from './words.ts';

export interface Hint {
  /** The vane to turn. */
  vane: number;
  text: string;
  /** The other vanes that the text names. */
  names: number[];
}

function explain(vane: number, mover: number, steps: number, leftAlone: number[]): string {
  const shortfall = describeShortfall(steps);
  const reason =
    mover === vane
      ? `nothing else moves ${whose(vane)} vane, which is ${shortfall}`
      : `only ${whose(mover)} vane moves ${whose(vane)}, which is ${shortfall}`;
  const sentence =
    leftAlone.length > 0
      ? `turning ${listOf(leftAlone.map(whose), 'or')} would spoil a vane that is right. So ${reason}`
      : reason;
  return `${capitalised(sentence)}. Turn vane ${mover + 1}.`;
}

/**
 * A turn that every solution needs. A vane with one mover left decides that mover: it must be turned
 * if the vane is short, and left alone if not, which may in turn leave another vane with one mover.
 */
function forcedHint({ level, directions, target }: State): Hint | undefined {
  const movers = directions.map((_, vane) => moversOf(level, vane));
  const leftAlone = new Set<number>();
  for (;;) {
    const decided = movers.flatMap((all, vane) => {
      const open = all.filter((mover) => !leftAlone.has(mover));
      return open.length === 1 ? [{ vane, mover: open[0], steps: stepsShort(directions[vane], target) }] : [];
    });
    if (decided.length === 0) return undefined;
    const forced = decided.find(({ steps }) => steps > 0);
    if (forced) {
      const { vane, mover, steps } = forced;
      const others = movers[vane].filter((other) => other !== mover);
      const names = [...new Set([vane, ...others])].filter((other) => other !== mover);
      return { vane: mover, text: explain(vane, mover, steps, others), names };
    }
    for (const { mover } of decided) leftAlone.add(mover);
  }
}

/** The next turn from here, with its reason where there is one. Undefined if the game is won or cannot be. */
export function hint(state: State): Hint | undefined {
  const { turns, shortest } = solve({ ...state.level, start: state.directions });
  if (!turns?.length) return undefined;
  const [vane] = turns;
  const share = turns.filter((other) => other === vane).length;
  const finish = `${shortest ? 'The shortest finish' : 'The best finish found'} takes ${plural(turns.length, 'more turn')}`;
  return (
    forcedHint(state) ?? {
      vane,
      names: [],
      text: `No one vane gives it away. ${finish}, with ${share} on ${whose(vane)} vane. Turn vane ${vane + 1}.`,
    }
  );
}
