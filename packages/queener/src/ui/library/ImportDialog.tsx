import { t } from '@lingui/core/macro';
import { Dialog, ImportForm, type Job } from '@parlour/ui';
import type { ReactElement, ReactNode } from 'react';
import type { Brought } from '../../rules/reader/bring.ts';
import { explain } from '../../words/faults.ts';
import type { Reader } from './reader.worker.ts';

const SAMPLE_BOARD = 'AABB\nAABB\nCCDD\nCCDD';

interface ImportDialogProps {
  take(job: Job<Reader, Brought>): Promise<void>;
  progress: ReactNode;
  onClose(): void;
}

export default function ImportDialog({ take, progress, onClose }: ImportDialogProps): ReactElement {
  return (
    <Dialog title={t`Import a board`} onClose={onClose}>
      <ImportForm
        label={t`Paste a screenshot, rows of letters, a spreadsheet, a page’s HTML or a link. It stays on this device.`}
        placeholder={SAMPLE_BOARD}
        pictureLabel={t`Choose a screenshot`}
        explain={explain}
        onImport={(text, beside) => take((remote) => remote.bring({ ...beside, text }))}
        onFile={(file) => take((remote) => remote.bring({ file }))}
      />
      {progress}
    </Dialog>
  );
}
