import { Button } from '@parlour/ui';
import type { ReactElement } from 'react';
import type { Design } from '../../rules/design/edits.ts';
import { lackOf } from '../../rules/play/draft.ts';
import { coloursOf } from './colours.ts';
import { Miniature } from './Miniature.tsx';

export const BOARD_LIST = 'mb-4 grid grid-cols-[repeat(auto-fill,minmax(min(16rem,100%),1fr))] gap-2';

interface BoardRowProps {
  design: Design;
  name: string;
  note?: string;
  isDeleted: boolean;
  onPick(): void;
  /** Deletes it, or puts it back. */
  onToggle?(): void;
}

export function BoardRow({ design, name, note, isDeleted, onPick, onToggle }: BoardRowProps): ReactElement {
  const { size, colours } = design;
  const verb = isDeleted ? 'Put back' : 'Delete';
  return (
    <li className="flex items-center gap-1">
      <button type="button" className="level min-w-0" disabled={isDeleted} onClick={onPick}>
        <Miniature board={design} colours={coloursOf(size, colours)} className="size-12 flex-none" />
        <span className="min-w-0 flex-1">
          <span className={`block font-semibold wrap-anywhere ${isDeleted ? 'line-through' : ''}`}>
            {name}
          </span>{' '}
          <span className="block text-xs text-muted">
            {[`${size}×${size}`, lackOf(design) && 'unfinished', note].filter(Boolean).join(', ')}
          </span>
        </span>
      </button>
      {onToggle && (
        <Button look="quiet" className="flex-none" aria-label={`${verb} ${name}`} onClick={onToggle}>
          {verb}
        </Button>
      )}
    </li>
  );
}
