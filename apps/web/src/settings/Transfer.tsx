import { decodeText, isInputError, localDay, plural } from '@parlour/play';
import { checkBackupSize, exportBackup, importBackup, type ImportReport } from '@parlour/play/storage';
import { Alert, announce, Button, downloadText, FileButton } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { loadRecordSources } from './sources.ts';

function describeImport({ merged, setAside }: ImportReport): string {
  const kept =
    setAside > 0 ? ` ${plural(setAside, 'other')} could not be joined to what is here; see “Set aside”.` : '';
  return `Imported ${plural(merged, 'record')}.${kept}`;
}

/** Export to a file, and import from one. */
export function Transfer({ onImported }: { onImported(): void }): ReactElement {
  const [problem, setProblem] = useState<string>();

  async function attempt(work: () => Promise<void>): Promise<void> {
    setProblem(undefined);
    await work().catch((error: unknown) =>
      setProblem(
        isInputError(error)
          ? `${error.message} Nothing was changed.`
          : 'That did not work. Reload the page and try again.',
      ),
    );
  }

  async function save(): Promise<void> {
    downloadText(
      `parlour-${localDay(new Date())}.json`,
      exportBackup(await loadRecordSources()),
      'application/json',
    );
    announce('Exported.');
  }

  async function load(file: File): Promise<void> {
    checkBackupSize(file.size);
    const report = importBackup(
      await loadRecordSources(),
      decodeText(new Uint8Array(await file.arrayBuffer())),
    );
    if (report.isStored) announce(describeImport(report));
    else
      setProblem(
        'The browser could not store all of it. Keep the file, and import it again when there is room.',
      );
    onImported();
  }

  return (
    <>
      <p className="text-sm text-muted">
        One file holds your games, results, boards, designs and settings, but no token. Importing adds to what
        is here and removes nothing.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => void attempt(save)}>Export to a file</Button>
        <FileButton onFile={(file) => void attempt(() => load(file))}>Import a file</FileButton>
      </div>
      {problem && <Alert>{problem}</Alert>}
    </>
  );
}
