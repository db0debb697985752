import { Button, freshSeed, type Job } from '@parlour/ui';
import type { ReactElement } from 'react';
import { MAX_GENERATED_SIZE, MIN_GENERATED_SIZE } from '../../rules/generator/offered.ts';
import type { Sheet } from '../../rules/play/draft.ts';
import { BoardList } from '../library/BoardList.tsx';
import { idOf } from '../library/myBoards.ts';
import { Drafts } from './Drafts.tsx';
import type { Workshop } from './editor.worker.ts';
import type { EditorSession } from './game.ts';
import { blankSheet, sheetFor, untouched } from './sheets.ts';

interface ShelfProps {
  session: EditorSession;
  size: number;
  close(): void;
}

/** Boards to start from: blank, generated, kept, or left as drafts. */
export function Shelf({ session, size, close }: ShelfProps): ReactElement {
  function open(job: Job<Workshop, Sheet>): void {
    close();
    void session.open(job);
  }

  const generated: Job<Workshop, Sheet> = (workshop) =>
    workshop
      .generate({ size: Math.min(Math.max(size, MIN_GENERATED_SIZE), MAX_GENERATED_SIZE), seed: freshSeed() })
      .then(sheetFor);

  return (
    <div className="grid gap-4">
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => open(() => blankSheet(size))}>New blank board</Button>
        <Button onClick={() => open(generated)}>New generated board</Button>
      </div>
      <BoardList onPick={(sheet) => open(() => untouched({ ...sheet, id: idOf(sheet) }))} />
      <Drafts session={session} close={close} />
    </div>
  );
}
