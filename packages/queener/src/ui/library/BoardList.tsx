import { Button, useStore } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { lackOf, painting, type Sheet } from '../../rules/play/draft.ts';
import { PALETTE } from '../board/palette.ts';
import { Miniature } from './Miniature.tsx';
import { dropBoard, keepBoard, myBoards } from './myBoards.ts';
import { sizeOf } from './sizes.ts';

interface BoardListProps {
  finishedOnly?: boolean;
  onPick(sheet: Sheet): void;
}

const keyOf = ({ name, board }: Sheet): string => `${board} ${name}`;

/** The player's own boards. A deleted one keeps its place until the list closes, so that it can be put back. */
export function BoardList({ finishedOnly, onPick }: BoardListProps): ReactNode {
  const kept = useStore(myBoards);
  const [atOpening] = useState(kept);
  const keptKeys = new Set(kept.map(keyOf));
  const sheets = [...new Map([...atOpening, ...kept].map((sheet) => [keyOf(sheet), sheet])).values()]
    .map((sheet) => ({ sheet, draft: painting.start(sheet) }))
    .filter(({ draft }) => !finishedOnly || !lackOf(draft));
  if (sheets.length === 0) return null;
  return (
    <ul aria-label="My boards" className="mb-4 grid grid-cols-[repeat(auto-fill,minmax(16rem,1fr))] gap-2">
      {sheets.map(({ sheet, draft }) => {
        const isKept = keptKeys.has(keyOf(sheet));
        const verb = isKept ? 'Delete' : 'Put back';
        return (
          <li key={keyOf(sheet)} className="flex items-center gap-1">
            <button type="button" className="level min-w-0" onClick={() => onPick(sheet)}>
              <Miniature board={draft} colours={PALETTE} className="size-12 flex-none" />
              <span className="min-w-0 flex-1">
                <span className={`block font-semibold wrap-anywhere ${isKept ? '' : 'line-through'}`}>
                  {sheet.name}
                </span>{' '}
                <span className="block text-xs text-muted">
                  {sizeOf(sheet.board)}
                  {lackOf(draft) && ', unfinished'}
                </span>
              </span>
            </button>
            <Button
              look="quiet"
              className="flex-none"
              aria-label={`${verb} ${sheet.name}`}
              onClick={() => (isKept ? dropBoard : keepBoard)(sheet)}
            >
              {verb}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
