// What the frame's dialogs hold.
import { t } from '@lingui/core/macro';
import { legible, queryOf, type Make } from '@parlour/play';
import type { Sheet } from '@parlour/play/editor';
import { isolated } from '@parlour/play/words';
import { useWorld } from 'koota/react';
import { useState, type ReactElement } from 'react';
import { announce } from '../feedback/announce.ts';
import { copyText, downloadText } from '../feedback/takeAway.ts';
import { Button } from '../primitives/controls.tsx';
import { ImportForm } from '../primitives/ImportForm.tsx';
import { useWorker } from '../session/useWorker.tsx';
import { useStore } from '../watch.ts';
import type { Desk } from './editor.ts';

/** As long as a title in any game's link. */
const MAX_NAME = 60;

interface FormProps {
  desk: Desk;
  close(): void;
}

export function KeepForm({ desk: { editor, sheet }, close }: FormProps): ReactElement {
  const { kept } = editor.boards;
  const { round, amend } = editor.drafts.history.actions(useWorld());
  const all = useStore(kept);
  const from = round().ledger.keptAs ?? round().setup.id;
  // A board from an earlier release's list has its id there, too.
  const before =
    from === undefined ? from : all.find((board) => board.id === from || board.sheet.id === from);
  const [typed, setTyped] = useState(sheet.name || (before?.sheet.name ?? ''));
  const fallback = t`Board ${all.length + 1}`;

  function keep(replaced?: string): void {
    const name = legible(typed) || fallback;
    const keptAs = kept.keep({ ...sheet, name });
    if (replaced && replaced !== keptAs) kept.drop(replaced);
    amend({ keptAs, name });
    close();
    const title = isolated(name);
    announce(replaced ? t`“${title}” is updated in My boards.` : t`“${title}” is in My boards.`, {
      sound: 'good',
    });
  }

  return (
    <form
      className="flex flex-wrap items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        keep(before?.id);
      }}
    >
      <label className="caption grid flex-1 basis-40 gap-1">
        {t`Name`}
        <input
          data-autofocus
          className="field"
          dir="auto"
          maxLength={MAX_NAME}
          placeholder={fallback}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <Button type="submit" look="primary">
        {t`Keep`}
      </Button>
      {before && (
        <div className="flex basis-full items-center justify-between gap-2 text-sm text-muted">
          <p className="wrap-anywhere">{t`This updates “${isolated(before.sheet.name)}”.`}</p>
          <Button className="flex-none" onClick={() => keep()}>
            {t`Make a copy instead`}
          </Button>
        </div>
      )}
    </form>
  );
}

export function ImportSheet({ desk, close }: FormProps): ReactElement {
  const { solver, words } = desk.editor;
  const { run, progress } = useWorker<Make<Sheet>>(solver, words.explain);
  return (
    <>
      <ImportForm
        label={t`Paste a board’s text`}
        explain={words.explain}
        onImport={(board) =>
          run(
            t`Reading`,
            (reader) => reader.read(queryOf({ board })),
            (sheet) => {
              close();
              return desk.open(() => sheet);
            },
            (error) => {
              throw error;
            },
          )
        }
      />
      {progress}
    </>
  );
}

function Export({ label, text }: { label: string; text: string }): ReactElement {
  return (
    <div className="flex items-end gap-2">
      <label className="caption grid flex-1 gap-1">
        {label}
        <textarea
          readOnly
          className="field overflow-x-hidden font-mono"
          wrap="off"
          rows={Math.min(text.trim().split('\n').length, 8)}
          value={text}
          onFocus={({ target }) => target.select()}
        />
      </label>
      <Button aria-label={t`Copy ${label}`} onClick={() => void copyText(text, t`${label} copied.`)}>
        {t`Copy`}
      </Button>
    </div>
  );
}

export function ExportSheet({
  desk: { editor, sheet },
  link,
  warning,
}: {
  desk: Desk;
  link: string;
  warning?: string;
}): ReactElement {
  const [file, ...others] = editor.texts(sheet);
  const stem = (sheet.name || editor.boards.game.title).match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'board';
  return (
    <div className="grid gap-3">
      {warning && <p>{warning}</p>}
      {[file, [t`Link`, link], ...others].map((form) =>
        typeof form === 'string' ? (
          <p key={form}>{form}</p>
        ) : (
          <Export key={form[0]} label={form[0]} text={form[1]} />
        ),
      )}
      {typeof file !== 'string' && (
        <Button
          className="justify-self-start"
          onClick={() => downloadText(`${stem}.txt`, `${file[1].trimEnd()}\n`)}
        >
          {t`Download as text`}
        </Button>
      )}
    </div>
  );
}
