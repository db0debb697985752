import { formatDay, localDay } from '@parlour/play';
import { Button } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { sheetOf } from '../../rules/design/edits.ts';
import { UNPAINTED } from '../../rules/play/draft.ts';
import { BOARD_LIST, BoardRow } from '../library/BoardRow.tsx';
import { contentOf, myBoards } from '../library/myBoards.ts';
import type { EditorSession } from './game.ts';
import { draftSaves } from './saves.ts';
import { storedDrafts, type StoredDraft } from './sheets.ts';

const SHOWN_AT_FIRST = 6;

type Listed = StoredDraft & { stored: ReturnType<ReturnType<typeof draftSaves.slot>['read']> };

/** Drafts from version 1 have no time, only an order. */
const dateOf = (touched: number): string | undefined =>
  touched > Date.UTC(2000, 0)
    ? formatDay(localDay(new Date(touched)), { day: 'numeric', month: 'short' })
    : undefined;

/** Those that hold something which My boards does not. */
function listDrafts(): Listed[] {
  const kept = new Set(myBoards.read().map(contentOf));
  return storedDrafts()
    .map((draft) => ({ ...draft, stored: draftSaves.slot(draft.slot).read() }))
    .filter(
      ({ stored, design }) => stored?.status !== 'fresh' || design.regions.some((own) => own !== UNPAINTED),
    )
    .filter(({ design }) => !kept.has(contentOf(sheetOf(design))));
}

/** A deleted draft keeps its place until the list closes, so that it can be put back. */
export function Drafts({ session, close }: { session: EditorSession; close(): void }): ReactNode {
  const [drafts] = useState(listDrafts);
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const [deleted, setDeleted] = useState<string[]>([]);
  if (drafts.length === 0) return null;

  function toggle({ slot, stored }: Listed): void {
    const isDeleted = deleted.includes(slot);
    if (isDeleted) draftSaves.slot(slot).write(stored);
    else draftSaves.slot(slot).clear();
    setDeleted(isDeleted ? deleted.filter((other) => other !== slot) : [...deleted, slot]);
  }

  return (
    <section aria-labelledby="drafts" className="grid gap-2">
      <h3 id="drafts" className="font-display text-lg">
        Drafts
      </h3>
      <ul className={BOARD_LIST}>
        {drafts.slice(0, shown).map((draft, at) => (
          <BoardRow
            key={draft.slot}
            design={draft.design}
            name={draft.design.name || `Draft ${drafts.length - at}`}
            note={draft.slot === session.slot ? 'open now' : dateOf(draft.touched)}
            isDeleted={deleted.includes(draft.slot)}
            onPick={() => {
              close();
              session.resume(draft.slot);
            }}
            onToggle={draft.slot === session.slot ? undefined : () => toggle(draft)}
          />
        ))}
      </ul>
      {drafts.length > shown && (
        <Button className="justify-self-start" onClick={() => setShown(shown * 4)}>
          {`Show older ones (${drafts.length - shown})`}
        </Button>
      )}
    </section>
  );
}
