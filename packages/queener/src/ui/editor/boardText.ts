import { capitalised } from '@parlour/play';
import type { Finding } from '../../ecs/drafting.ts';
import type { Change, Design } from '../../rules/design/edits.ts';
import { cellsWhere } from '../../rules/geometry.ts';
import { readingOrder } from '../../rules/play/draft.ts';
import { listCells, readLine } from '../board/reading.ts';
import { describeProposal, describeVerdict, regionName } from './words.ts';

/** The whole draft in words, to be read out or browsed. */
export function boardText(
  design: Design,
  finding: Finding,
  changes: Change[],
): { heading: string; text: string }[] {
  const { size, regions, locked, doubts } = design;
  const list = (cells: number[]): string =>
    cells.length > 0
      ? `${capitalised(
          listCells(
            design,
            cells.toSorted((a, b) => a - b),
          ),
        )}.`
      : '';
  const rows = Array.from({ length: size }, (_, row) =>
    readLine(design, 'row', row * size, (cell) => regionName(regions[cell])),
  );
  return [
    { heading: 'Verdict', text: describeVerdict(design, finding) },
    { heading: 'Proposed', text: changes.length > 0 ? describeProposal(size, changes).heard : '' },
    { heading: 'Doubtful cells', text: list(doubts) },
    { heading: 'Locked cells', text: list(locked) },
    { heading: 'Rows', text: rows.join(' ') },
    ...readingOrder(design).map((region) => ({
      heading: capitalised(regionName(region)),
      text: list(cellsWhere(design, (cell) => regions[cell] === region)),
    })),
  ].filter(({ text }) => text);
}
