import { t } from '@lingui/core/macro';
import { defineKeptBoards, sheetEntries, type Sheet } from '@parlour/play/editor';
import type { Boards } from '@parlour/ui/editor';
import * as v from 'valibot';
import type { Content } from '../../rules/content.ts';
import { timed } from '../../rules/design.ts';
import { formatScenario } from '../../rules/scenario-shape.ts';
import { readScenario } from '../../rules/scenario-text.ts';
import { paper } from '../paper.tsx';

export const sheetSchema: v.GenericSchema<unknown, Sheet> = v.object({
  ...sheetEntries,
  board: v.pipe(
    v.string(),
    v.transform((text) => formatScenario(readScenario(text))),
  ),
});

export const hasGround = ({ island }: Content): boolean =>
  island.terrain?.some((row) => row.includes('.')) ?? true;

/** A sheet's island as the game is to have it. */
export function scenarioOf({ name, board }: Sheet): Content {
  const content = readScenario(board);
  return timed({ ...content, name: name || content.name });
}

export const boards: Boards = {
  game: { id: 'island', title: t`Island` },
  editorPath: '/island/editor',
  kept: defineKeptBoards({ game: 'island', title: t`Island`, sheet: sheetSchema }),
  Picture: ({ sheet }) => <paper.Picture setup={scenarioOf(sheet)} />,
  detail(sheet) {
    const { island, start } = scenarioOf(sheet);
    return t`${island.width}×${island.height}, ${start.goal} people`;
  },
  isFinished: (sheet) => hasGround(scenarioOf(sheet)),
  fieldsOf: (sheet) => ({ board: formatScenario(scenarioOf(sheet)) }),
};
