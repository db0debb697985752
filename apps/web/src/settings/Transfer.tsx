import { plural, t } from '@lingui/core/macro';
import { decodeText, isInputError } from '@parlour/play';
import { checkBackupSize, importBackup, type BackupFault } from '@parlour/play/backup';
import type { Conflict } from '@parlour/play/storage';
import { wording } from '@parlour/play/words';
import { Alert, announce, ExportButton, FileButton, forgetMessages } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { loadRecordSources } from './sources.ts';

const explain = wording<BackupFault>({
  'empty-file': t`The file is empty.`,
  'cut-export': t`The export is damaged or cut short: it is not valid JSON.`,
  'not-json': t`This is not a Parlour export: it is not JSON.`,
  'not-export': t`This is not a Parlour export.`,
  'newer-export': t`The export comes from a newer version of Parlour. Update, then import it.`,
  'damaged-export': t`The export is damaged: its version or its records are missing.`,
  'large-export': ({ megabytes }) => t`The file is over ${megabytes} MB, larger than any Parlour export.`,
  'unknown-record': ({ key }) => t`The export holds "${key}", which this version of Parlour does not know.`,
  'newer-record': ({ key }) => t`The export’s record "${key}" comes from a newer version of Parlour.`,
  'damaged-record': ({ key }) => t`The export’s record "${key}" is damaged.`,
});

const describeConflict = ({ name, kept }: Conflict): string =>
  ({
    both: t`${name}: two different games. The further is in play, and “Bring back the other game” is in its Menu.`,
    mine: t`${name}: chosen differently here and in the file. The choice made here stays.`,
    aside: t`${name}: different here and in the file. The file’s is under “Set aside”.`,
  })[kept];

/** Export to a file, and import from one. */
export function Transfer({ onImported }: { onImported(): void }): ReactElement {
  const [problem, setProblem] = useState<string>();
  const [conflicts, setConflicts] = useState<string[]>([]);
  // Without figures while the file is being checked.
  const [progress, setProgress] = useState<{ value?: number; max?: number }>();

  async function attempt(file: File): Promise<void> {
    if (progress) return;
    setProgress({});
    forgetMessages();
    setProblem(undefined);
    setConflicts([]);
    await load(file).catch((error: unknown) =>
      setProblem(
        isInputError(error)
          ? t`${explain(error.fact as BackupFault)} Nothing was changed.`
          : t`That did not work. Reload the page and try again.`,
      ),
    );
    setProgress(undefined);
  }

  async function load(file: File): Promise<void> {
    checkBackupSize(file.size);
    const report = await importBackup(
      await loadRecordSources(),
      decodeText(new Uint8Array(await file.arrayBuffer())),
      (value, max) => setProgress({ value, max }),
    );
    const differences = [...new Set(report.conflicts.map(describeConflict))];
    setConflicts(differences);
    const rest =
      differences.length > 0
        ? t` See the ${plural(differences.length, { one: '# difference', other: '# differences' })} listed under the button.`
        : '';
    if (report.isStored)
      announce(t`Imported ${plural(report.merged, { one: '# record', other: '# records' })}.${rest}`);
    else
      setProblem(
        t`The browser could not store all of it, and nothing here was removed. Keep the file, and import it again when there is room.`,
      );
    onImported();
  }

  return (
    <>
      <p className="text-sm text-muted">
        {t`One file holds your games, results, boards, designs and settings, but no token. Importing adds to what is here and removes nothing.`}
      </p>
      <div className="flex flex-wrap gap-2">
        <ExportButton />
        <FileButton onFile={(file) => void attempt(file)}>{t`Import a file`}</FileButton>
      </div>
      {progress && (
        <label className="grid gap-1 text-sm">
          {t`Importing…`}
          <progress className="h-2 w-full accent-accent" {...progress} />
        </label>
      )}
      {conflicts.length > 0 && (
        <ul aria-label={t`Differences`} className="grid list-disc gap-1 ps-5 text-sm wrap-anywhere">
          {conflicts.map((conflict) => (
            <li key={conflict}>{conflict}</li>
          ))}
        </ul>
      )}
      {problem && <Alert>{problem}</Alert>}
    </>
  );
}
