import { t } from '@lingui/core/macro';
import { legible } from '@parlour/play';
import { Button, KeptRow, useStore } from '@parlour/ui';
import { useRef, useState, type ReactElement } from 'react';
import { sizeOf } from '../../rules/puzzle.ts';
import type { Design } from '../../rules/text/design.ts';
import { MAX_TITLE } from '../../rules/text/query.ts';
import { inGems } from '../../words/gems.ts';
import { quotedTitle } from '../../words/levels.ts';
import { TablePicture } from '../TablePicture.tsx';
import { changeBench } from './bench.ts';
import { deleteDraft, drafts, restoreDraft, saveDraft, type Draft } from './drafts.ts';

interface DraftListProps {
  design: Design;
  /** The title of an open design cannot change. */
  isOpen: boolean;
  onOpen(draft: Draft): void;
}

/** Saves the layout in hand by name, and lists those saved before. */
export function DraftList({ design, isOpen, onOpen }: DraftListProps): ReactElement {
  const list = useStore(drafts);
  const [name, setName] = useState(design.title ?? '');
  const [news, setNews] = useState<{ text: string; lost?: Draft }>();
  const status = useRef<HTMLParagraphElement>(null);
  const title = legible(name);
  const namesake = list.find((draft) => draft.title === title);

  function save(): void {
    if (!title) return setNews({ text: t`Give the draft a name.` });
    saveDraft({ ...design, title });
    if (!isOpen) changeBench({ title });
    setNews({
      text: t`Saved ${quotedTitle(title)}.`,
      lost: namesake?.board === design.board ? undefined : namesake,
    });
  }

  /** The button that was pressed is about to go, so the focus moves to the news of it. */
  function report(text: string, lost?: Draft): void {
    setNews({ text, lost });
    status.current?.focus();
  }

  function remove(draft: Draft): void {
    deleteDraft(draft);
    report(t`Deleted ${quotedTitle(draft.title)}.`, draft);
  }

  function restore(draft: Draft): void {
    restoreDraft(draft);
    report(t`Brought back ${quotedTitle(draft.title)}.`);
  }

  const lost = news?.lost;
  return (
    <div className="grid gap-2">
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <label className="grid flex-1 gap-1">
          {t`Draft name`}
          <input
            className="field"
            maxLength={MAX_TITLE}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <Button type="submit" look="primary">
          {namesake ? t`Replace draft` : t`Save draft`}
        </Button>
      </form>
      <div className="flex min-h-10 items-center gap-3 text-sm">
        <p ref={status} role="status" tabIndex={-1} className="wrap-anywhere">
          {news?.text ?? (list.length === 0 && t`No drafts yet.`)}
        </p>
        {lost && <Button onClick={() => restore(lost)}>{t`Bring the old one back`}</Button>}
      </div>
      <ul className="level-list empty:hidden">
        {list.map((draft) => (
          <KeptRow
            key={draft.title}
            name={legible(draft.title)}
            facts={[inGems(sizeOf(draft))]}
            picture={
              <span className="h-14 w-20 flex-none overflow-clip rounded-lg">
                <TablePicture board={draft.board} />
              </span>
            }
            onPick={() => onOpen(draft)}
            onToggle={() => remove(draft)}
          />
        ))}
      </ul>
    </div>
  );
}
