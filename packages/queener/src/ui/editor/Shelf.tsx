import { Button, freshSeed, type Job } from '@parlour/ui';
import type { ReactElement } from 'react';
import {
  MAX_GENERATED_SIZE,
  MAX_STYLED_SIZE,
  MIN_GENERATED_SIZE,
  MIN_STYLED_SIZE,
  type Style,
} from '../../rules/generator/offered.ts';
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
export default function Shelf({ session, size, close }: ShelfProps): ReactElement {
  function open(job: Job<Workshop, Sheet>): void {
    close();
    void session.open(job);
  }

  function generate(least: number, most: number, style?: Style): void {
    const request = { size: Math.min(Math.max(size, least), most), style, seed: freshSeed() };
    open((workshop) => workshop.generate(request).then(sheetFor));
  }

  return (
    <div className="grid gap-4">
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <Button onClick={() => open(() => blankSheet(size))}>New blank board</Button>
        <Button onClick={() => generate(MIN_GENERATED_SIZE, MAX_GENERATED_SIZE)}>New generated board</Button>
        <Button onClick={() => generate(MIN_STYLED_SIZE, MAX_STYLED_SIZE, 'symmetric')}>
          New symmetric board
        </Button>
      </div>
      <BoardList onPick={(sheet) => open(() => untouched({ ...sheet, id: idOf(sheet) }))} />
      <Drafts session={session} close={close} />
    </div>
  );
}
