import type { Credits } from '../../rules/credits.ts';
import { designing, type Design } from '../../rules/design/edits.ts';
import { readingOrder, type Sheet } from '../../rules/play/draft.ts';
import { PALETTE } from '../board/palette.ts';

/** By region letter: the chosen colours, and then those of the palette that are still free. */
export const coloursOf = (size: number, chosen: readonly string[]): string[] =>
  [...chosen, ...PALETTE.filter((colour) => !chosen.includes(colour))].slice(0, size);

/** What a link to this design says of it, so that it looks in play as it does in the editor. */
export function creditsOf(design: Design): Credits {
  const colours = coloursOf(design.size, design.colours);
  return {
    ...(design.name && { title: design.name }),
    ...(design.author && { author: design.author }),
    colours: readingOrder(design).map((region) => colours[region]),
  };
}

export const creditsOfSheet = (sheet: Sheet): Credits => creditsOf(designing.start(sheet));
