import { t } from '@lingui/core/macro';
import { isolated, nameOption } from '@parlour/play/words';
import type { Table } from '../rules/puzzle.ts';

/** In the page's order. */
// oxfmt-ignore
const LEVELS: Record<string, [name: string, lesson: string] | undefined> = {
  'first-facet': [t`First Facet`, t`Swap two neighbours so that three of a kind stand in line.`],
  'side-by-side': [t`Side by Side`, t`Lines run across as well as up, and swaps go up and down too.`],
  'landslip': [t`Landslip`, t`Gems slide down into a gap, and may match again as they land.`],
  'high-five': [t`High Five`, t`Fill the middle of a row, and five go at once.`],
  'cornerstone': [t`Cornerstone`, t`Two lines that share a gem vanish whole.`],
  'chain-letter': [t`Chain Letter`, t`The right swap sets off one match after another.`],
  'one-two': [t`One, Two`, t`One match can bring the gems together for the next.`],
  'quiet-move': [t`Quiet Move`, t`A swap need not match: move a gem into place first.`],
  'chimney': [t`Chimney`, t`With only two columns, every line is upright.`],
  'two-heaps': [t`Two Heaps`, t`Nothing crosses an empty column, so each heap must clear itself.`],
  'four-in-hand': [t`Four in Hand`, t`Four of a kind must go together, or one is left behind.`],
  'necklace': [t`Necklace`, t`With only two rows, every line is level: mind the ends.`],
  'harlequin': [t`Harlequin`, t`Nearly every swap matches here; the art is in leaving none over.`],
  'seven-sisters': [t`Seven Sisters`, t`Three of each kind: no gem has a second chance.`],
  'staircase': [t`Staircase`, t`The lowest steps can only leave in a level line.`],
  'little-crown': [t`Little Crown`, t`A quiet swap first can make a cascade run further.`],
  'avalanche': [t`Avalanche`, t`Look for the swap that brings the whole hillside down.`],
  'double-cross': [t`Double Cross`, t`Look for two lines that share a gem: five go for the price of three.`],
  'the-bridge': [t`The Bridge`, t`Carry gems across before you take the bridge away.`],
  'fools-gold': [t`Fool’s Gold`, t`The match on offer is not always the one to take.`],
  'pyramid': [t`Pyramid`, t`Plan for the corners first: they have the fewest ways out.`],
  'chalice': [t`Chalice`, t`Work on the rim while the bowl still joins its sides.`],
  'patience': [t`Patience`, t`Two quiet swaps, then everything at once.`],
  'crossroads': [t`Crossroads`, t`Bring the arms of a crossing together before you fill its centre.`],
  'mountain-pass': [t`Mountain Pass`, t`Settle what each side needs before the pass closes.`],
  'tiara': [t`Tiara`, t`A match low down shifts everything above it.`],
  'butterfly': [t`Butterfly`, t`The wings are alike, but need not be played alike.`],
  'cathedral': [t`Cathedral`, t`Long cascades save the swaps that the last few gems will need.`],
  'ziggurat': [t`Ziggurat`, t`Clear in an order that keeps the outer steps in reach.`],
  'treasury': [t`Treasury`, t`A full table: take the cascades early, and count near the end.`],
  'rainbow': [t`Rainbow`, t`Six of each, all on the slant: straighten the stripes.`],
  'battlements': [t`Battlements`, t`The towers stand apart: bring their gems down to meet.`],
  'rose-window': [t`Rose Window`, t`Spend your swaps where one move serves two kinds.`],
  'crown-jewels': [t`Crown Jewels`, t`Every kind and every slot, and all that you have learnt.`],
};

export const LEVEL_NAMES = Object.fromEntries(
  Object.entries(LEVELS).map(([id, words]) => [id, words?.[0] ?? id]),
);

export const lessonOf = ({ id = '' }: Table): string | undefined => LEVELS[id]?.[1];

/** A generated table has none, and a link may have none. */
export const ownNameOf = ({ id = '', title }: Table): string | undefined => title ?? LEVELS[id]?.[0];

export function titleOf(table: Table): string {
  const { difficulty = '', seed } = table;
  const unnamed =
    seed === undefined ? t`A shared table` : t`Endless, ${nameOption(difficulty)}, seed ${isolated(seed)}`;
  return isolated(ownNameOf(table) ?? '') || unnamed;
}

/** A user's title, within a sentence. */
export const quotedTitle = (title: string): string => t`“${isolated(title)}”`;
