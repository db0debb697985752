import { decodeText, isInputError, localDay, plural } from '@parlour/play';
import { checkBackupSize, exportBackup, importBackup, type Conflict } from '@parlour/play/storage';
import { Alert, announce, Button, downloadText, FileButton, forgetMessages } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { loadRecordSources } from './sources.ts';

const OUTCOMES: Record<Conflict['kept'], string> = {
  both: 'different games in progress, and both are kept. The second is under Unfinished, in Levels.',
  mine: 'chosen differently here and in the file. The choice made here stays.',
  aside: 'different here and in the file. The file’s is under “Set aside”.',
};

const describeConflict = ({ name, kept }: Conflict): string => `${name}: ${OUTCOMES[kept]}`;

/** Export to a file, and import from one. */
export function Transfer({ onImported }: { onImported(): void }): ReactElement {
  const [problem, setProblem] = useState<string>();
  const [conflicts, setConflicts] = useState<string[]>([]);

  async function attempt(work: () => Promise<void>): Promise<void> {
    forgetMessages();
    setProblem(undefined);
    setConflicts([]);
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
    const differences = [...new Set(report.conflicts.map(describeConflict))];
    setConflicts(differences);
    const rest =
      differences.length > 0
        ? ` See the ${plural(differences.length, 'difference')} listed under the button.`
        : '';
    if (report.isStored) announce(`Imported ${plural(report.merged, 'record')}.${rest}`);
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
      {conflicts.length > 0 && (
        <ul aria-label="Differences" className="grid list-disc gap-1 pl-5 text-sm wrap-anywhere">
          {conflicts.map((conflict) => (
            <li key={conflict}>{conflict}</li>
          ))}
        </ul>
      )}
      {problem && <Alert>{problem}</Alert>}
    </>
  );
}
