import { t } from '@lingui/core/macro';
import { isInputError } from '@parlour/play';
import { cursorActions } from '@parlour/play/ecs';
import { knowledgeOf } from '@parlour/play/storage';
import { freshSeed, type Job } from '@parlour/ui';
import type { Desk, Editor } from '@parlour/ui/editor';
import { draftActions, type Finding } from '../../ecs/drafting.ts';
import { id } from '../../game.ts';
import { formatBoard } from '../../rules/board.ts';
import { CREDIT_PARAMS } from '../../rules/credits.ts';
import { designing, type Design, type Edit, type Refusal } from '../../rules/design/edits.ts';
import { splitRegions } from '../../rules/geometry.ts';
import { nearestSize, SIZES, STYLED_SIZES, TWO_STAR_SIZES } from '../../rules/offered.ts';
import { blankDraft, boardTextOf, lackOf, type Sheet } from '../../rules/play/draft.ts';
import { toPuzzLink } from '../../rules/reader/puzz-link.ts';
import { explain } from '../../words/faults.ts';
import { myBoards } from '../library/myBoards.tsx';
import type { Workshop } from './editor.worker.ts';
import { keymap } from './keys.ts';
import { CELL_FIELDS, drafts, linkedSheet, sheetFor } from './saves.ts';
import { describeDesign, describeEdit, glance, goalOf, verdict } from './words.ts';

export type QueenerDesk = Desk<Sheet, Design, Edit, Refusal, Workshop, Finding>;

const generated =
  (size: number, style?: 'symmetric', stars?: number): Job<Workshop, Sheet> =>
  (workshop) =>
    workshop
      .generate({
        size: nearestSize(size, stars ? TWO_STAR_SIZES : style ? STYLED_SIZES : SIZES),
        style,
        stars,
        seed: freshSeed(),
      })
      .then(({ board }) => sheetFor(board));

export const editor: Editor<Sheet, Design, Edit, Refusal, Workshop, Finding> = {
  boards: myBoards,
  drafts,
  keymap,
  solver: () => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
  fields: ['board', ...CREDIT_PARAMS, ...CELL_FIELDS],
  blank: (design) => ({ name: '', board: formatBoard(blankDraft(design?.size ?? 7)) }),
  starts: ({ size }) => [
    { label: t`New generated board`, job: generated(size) },
    { label: t`New symmetric board`, job: generated(size, 'symmetric') },
    { label: t`New two-star board`, job: generated(size, undefined, 2) },
  ],
  linked: linkedSheet,
  onOpened: (world) => cursorActions(world).setCursor(draftActions(world).state().doubts[0]),
  glance,
  examine: (workshop, design) =>
    workshop
      .analyse(design)
      .catch((error: Error) => (isInputError(error) ? 'tangled' : Promise.reject(error))),
  verdict,
  knowledge(sheet) {
    const design = designing.start(sheet);
    return lackOf(design) ? undefined : knowledgeOf(id, boardTextOf(design));
  },
  texts(sheet) {
    const design = designing.start(sheet);
    const text = [t`Text`, myBoards.fieldsOf(sheet).board.replaceAll('-', '\n')] as const;
    if (lackOf(design)) return [text];
    const [region] = splitRegions(design);
    return [
      text,
      region === undefined
        ? [t`puzz.link address`, toPuzzLink(design)]
        : explain({ code: 'split-region', region }),
    ];
  },
  words: { explain, goal: goalOf, standing: describeDesign, edit: describeEdit },
};
