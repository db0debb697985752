import { t } from '@lingui/core/macro';
import type { Make } from '@parlour/play';
import type { Sheet, StoredDraft } from '@parlour/play/editor';
import { useState, type ReactElement } from 'react';
import { dateTouched, KeptList, useDeletion } from '../game/KeptList.tsx';
import { Button } from '../primitives/controls.tsx';
import type { Job } from '../session/worker.ts';
import { BoardList, BoardRow } from './Boards.tsx';
import type { Desk } from './editor.ts';

interface ShelfProps {
  desk: Desk;
  close(): void;
}

/** Those that hold something which neither a kept board nor a blank one does. */
function listDrafts({ editor, state }: Desk): StoredDraft<Sheet>[] {
  const { drafts, boards } = editor;
  const kept = new Set(
    boards.kept.read().flatMap(({ sheet }) => [sheet, editor.bare?.(sheet) ?? sheet].map(drafts.contentOf)),
  );
  const blanks = [editor.blank(), editor.blank(state)].map(({ board }) => board);
  return drafts
    .list()
    .filter(
      ({ sheet, isBegun, hasOther }) =>
        hasOther || ((isBegun || !blanks.includes(sheet.board)) && !kept.has(drafts.contentOf(sheet))),
    );
}

function Draft({
  desk,
  close,
  draft,
  number,
}: ShelfProps & { draft: StoredDraft<Sheet>; number: number }): ReactElement {
  const { slot, sheet, touched } = draft;
  const { isDeleted, onToggle } = useDeletion(desk.editor.drafts.saves.slot(slot));
  const isOpen = slot === desk.session.slot;
  return (
    <BoardRow
      boards={desk.editor.boards}
      sheet={sheet}
      name={sheet.name || t`Draft ${number}`}
      note={isOpen ? t`open now` : dateTouched(touched)}
      isDeleted={isDeleted}
      onPick={() => {
        close();
        desk.session.resume(slot);
      }}
      onToggle={isOpen ? undefined : onToggle}
    />
  );
}

/** Boards to start from: blank, generated, kept, or left as drafts. */
export function Shelf({ desk, close }: ShelfProps): ReactElement {
  const { editor, state } = desk;
  const [drafts] = useState(() => listDrafts(desk));
  const starts = [
    { label: t`New blank board`, job: () => editor.blank(state) },
    ...(editor.starts?.(state) ?? []),
  ];

  function open(job: Job<Make<Sheet>, Sheet>): void {
    close();
    void desk.open(job);
  }

  return (
    <>
      <div className="mb-4 flex flex-wrap gap-2 *:flex-auto">
        {starts.map(({ label, job }) => (
          <Button key={label} onClick={() => open(job)}>
            {label}
          </Button>
        ))}
      </div>
      <BoardList
        boards={editor.boards}
        title={t`Kept`}
        onPick={({ id, sheet }) => open(() => ({ ...sheet, id }))}
      />
      <KeptList
        title={t`Drafts`}
        rows={drafts.map((draft, at) => (
          <Draft key={draft.slot} desk={desk} close={close} draft={draft} number={drafts.length - at} />
        ))}
      />
    </>
  );
}
