import { InputError } from '@parlour/play';

/** What can be wrong with a board, the text, link or picture that it came in, or a claimed solution. */
export type Fault =
  | { code: 'empty' | 'not-text' | 'not-board-text' | 'marks-hide' | 'sbn-cut-short' | 'lost-letters' }
  | { code: 'not-recognised' | 'not-in-page' | 'too-long' | 'unsolvable' | 'tangled' }
  | { code: 'too-big' | 'too-small' | 'marks-misfit'; limit: number }
  | { code: 'ragged'; row: number; count: number; width: number }
  | { code: 'not-square' | 'cut-short' | 'puzz-file-cut-short'; rows: number; size: number }
  | { code: 'empty-cell'; row: number; column: number }
  | { code: 'region-count' | 'stated-size' | 'puzz-file-regions'; count: number; size: number }
  | { code: 'stars' | 'puzz-link-walls'; count: number }
  | { code: 'link-cut-short' | 'link-unfinished' | 'link-without-board' | 'nothing-shared' }
  | { code: 'other-game' | 'other-puzzle'; name: string }
  | { code: 'puzz-link-damaged' | 'puzz-link-cut-short' | 'puzz-file-damaged' }
  | { code: 'split-region'; region: number }
  | { code: 'long-title' | 'long-author'; limit: number }
  | { code: 'bad-colours' | 'not-a-draft' }
  | { code: 'colour-count' | 'queen-count'; count: number; size: number }
  | { code: 'bad-cells'; field: 'doubt' | 'queens' | 'crosses'; most: number }
  | { code: 'picture-heavy' | 'picture-damaged' | 'picture-unopened' | 'picture-blank' | 'picture-crowded' }
  | { code: 'picture-format'; format?: string }
  | { code: 'picture-vast'; width: number; height: number }
  | { code: 'picture-unclear'; count: number; row: number; column: number }
  | { code: 'not-made'; size: number; difficulty?: string }
  | { code: 'malformed-solution'; stars?: number }
  | { code: 'queen-off-board' }
  | { code: 'queens-crowd'; unit: 'row' | 'column' | 'region'; row: number; stars: number }
  | { code: 'queens-clash'; rows: [number, number]; rule: 'row' | 'column' | 'region' | 'touch' };

export const fault = (fact: Fault): InputError => new InputError(fact);
