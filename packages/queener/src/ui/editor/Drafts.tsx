import { dateTouched, KeptList, useDeletion } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { sheetOf } from '../../rules/design/edits.ts';
import { UNPAINTED } from '../../rules/play/draft.ts';
import { BoardRow } from '../library/BoardRow.tsx';
import { contentOf, myBoards } from '../library/myBoards.ts';
import type { EditorSession } from './game.ts';
import { draftSaves } from './saves.ts';
import { storedDrafts, type StoredDraft } from './sheets.ts';

interface DraftsProps {
  session: EditorSession;
  close(): void;
}

/** Those that hold something which My boards does not. */
function listDrafts(): StoredDraft[] {
  const kept = new Set(myBoards.read().map(contentOf));
  return storedDrafts()
    .filter(
      ({ slot, design }) =>
        draftSaves.slot(slot).read()?.status !== 'fresh' || design.regions.some((own) => own !== UNPAINTED),
    )
    .filter(({ design }) => !kept.has(contentOf(sheetOf(design))));
}

function Draft({
  slot,
  design,
  touched,
  number,
  session,
  close,
}: DraftsProps & StoredDraft & { number: number }): ReactElement {
  const { isDeleted, onToggle } = useDeletion(draftSaves.slot(slot));
  const isOpen = slot === session.slot;
  return (
    <BoardRow
      design={design}
      name={design.name || `Draft ${number}`}
      note={isOpen ? 'open now' : dateTouched(touched)}
      isDeleted={isDeleted}
      onPick={() => {
        close();
        session.resume(slot);
      }}
      onToggle={isOpen ? undefined : onToggle}
    />
  );
}

export function Drafts(props: DraftsProps): ReactElement {
  const [drafts] = useState(listDrafts);
  const rows = drafts.map((draft, at) => (
    <Draft key={draft.slot} number={drafts.length - at} {...draft} {...props} />
  ));
  return <KeptList title="Drafts" rows={rows} />;
}
