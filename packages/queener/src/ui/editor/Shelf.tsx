import { t } from '@lingui/core/macro';
import { Button, dateTouched, freshSeed, KeptList, useDeletion, type Job } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { sheetOf } from '../../rules/design/edits.ts';
import { nearestSize, SIZES, STYLED_SIZES } from '../../rules/offered.ts';
import { UNPAINTED, type Sheet } from '../../rules/play/draft.ts';
import { BoardList, BoardRow } from '../library/BoardList.tsx';
import { contentOf, idOf, myBoards } from '../library/myBoards.ts';
import type { Workshop } from './editor.worker.ts';
import { blankSheet, draftSaves, sheetFor, storedDrafts, untouched, type StoredDraft } from './saves.ts';
import type { EditorSession } from './view.ts';

interface DraftsProps {
  session: EditorSession;
  close(): void;
}

/** Those that hold something which My boards does not. */
function listDrafts(): StoredDraft[] {
  const kept = new Set(myBoards.read().map(contentOf));
  return storedDrafts().filter(({ slot, design }) => {
    const { status, others } = draftSaves.slot(slot).read() ?? {};
    const isBlank = status === 'fresh' && design.regions.every((own) => own === UNPAINTED);
    return others || (!isBlank && !kept.has(contentOf(sheetOf(design))));
  });
}

function Draft(props: DraftsProps & StoredDraft & { number: number }): ReactElement {
  const { slot, design, touched, number, session, close } = props;
  const { isDeleted, onToggle } = useDeletion(draftSaves.slot(slot));
  const isOpen = slot === session.slot;
  return (
    <BoardRow
      design={design}
      name={design.name || t`Draft ${number}`}
      note={isOpen ? t`open now` : dateTouched(touched)}
      isDeleted={isDeleted}
      onPick={() => {
        close();
        session.resume(slot);
      }}
      onToggle={isOpen ? undefined : onToggle}
    />
  );
}

function Drafts(props: DraftsProps): ReactElement {
  const [drafts] = useState(listDrafts);
  const rows = drafts.map((draft, at) => (
    <Draft key={draft.slot} number={drafts.length - at} {...draft} {...props} />
  ));
  return <KeptList title={t`Drafts`} rows={rows} />;
}

interface ShelfProps extends DraftsProps {
  size: number;
}

/** Boards to start from: blank, generated, kept, or left as drafts. */
export default function Shelf({ session, size, close }: ShelfProps): ReactElement {
  function open(job: Job<Workshop, Sheet>): void {
    close();
    void session.open(job);
  }

  function generate(style?: 'symmetric'): void {
    const request = { size: nearestSize(size, style ? STYLED_SIZES : SIZES), style, seed: freshSeed() };
    open((workshop) => workshop.generate(request).then(({ board }) => sheetFor(board)));
  }

  return (
    <div className="grid gap-4">
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <Button onClick={() => open(() => blankSheet(size))}>{t`New blank board`}</Button>
        <Button onClick={() => generate()}>{t`New generated board`}</Button>
        <Button onClick={() => generate('symmetric')}>{t`New symmetric board`}</Button>
      </div>
      <BoardList onPick={(sheet) => open(() => untouched({ ...sheet, id: idOf(sheet) }))} />
      <Drafts session={session} close={close} />
    </div>
  );
}
