import { t } from '@lingui/core/macro';
import { KeptRow, useStore } from '@parlour/ui';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { designing, type Design } from '../../rules/design/edits.ts';
import { lackOf, type Sheet } from '../../rules/play/draft.ts';
import { Miniature } from '../board/Miniature.tsx';
import { coloursOf, dropBoard, idOf, keepBoard, myBoards } from './myBoards.ts';

type BoardRowProps = Omit<ComponentProps<typeof KeptRow>, 'facts' | 'picture'> & {
  design: Design;
  note?: string;
};

export function BoardRow({ design, note, ...row }: BoardRowProps): ReactElement {
  const { size, colours } = design;
  return (
    <KeptRow
      {...row}
      facts={[`${size}×${size}`, lackOf(design) && t`unfinished`, note]}
      picture={<Miniature board={design} colours={coloursOf(size, colours)} className="size-12 flex-none" />}
    />
  );
}

interface BoardListProps {
  finishedOnly?: boolean;
  onPick(sheet: Sheet): void;
}

/** The player's own boards. A deleted one keeps its place until the list closes, so that it can be put back. */
export function BoardList({ finishedOnly, onPick }: BoardListProps): ReactNode {
  const kept = useStore(myBoards);
  const [atOpening] = useState(kept);
  const keptIds = new Set(kept.map(idOf));
  const rows = [...new Map([...atOpening, ...kept].map((sheet) => [idOf(sheet), sheet]))]
    .map(([id, sheet]) => ({ id, sheet, design: designing.start(sheet) }))
    .filter(({ design }) => !finishedOnly || !lackOf(design));
  if (rows.length === 0) return null;
  return (
    <ul aria-label={t`My boards`} className="level-list mb-4">
      {rows.map(({ id, sheet, design }) => (
        <BoardRow
          key={id}
          design={design}
          name={sheet.name}
          isDeleted={!keptIds.has(id)}
          onPick={() => onPick(sheet)}
          onToggle={() => (keptIds.has(id) ? dropBoard : keepBoard)(sheet)}
        />
      ))}
    </ul>
  );
}
