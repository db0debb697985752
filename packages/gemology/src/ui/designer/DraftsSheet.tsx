import { t } from '@lingui/core/macro';
import { Button, downloadText, ImportForm } from '@parlour/ui';
import type { ReactElement } from 'react';
import { TABLES } from '../../content/tables.ts';
import { formatBoard, parseBoard } from '../../rules/board.ts';
import { TABLE_SIDE, trimBoard } from '../../rules/seating.ts';
import { readDesign, writeDesign, type Design } from '../../rules/text/design.ts';
import { explain } from '../../words/faults.ts';
import { ownNameOf } from '../../words/levels.ts';
import { CopyField } from './CopyField.tsx';
import { DraftList } from './DraftList.tsx';

interface DraftsSheetProps {
  design: Design;
  isOpen: boolean;
  onStart(design: Design): void;
}

const fileNameOf = ({ title }: Design): string =>
  `${title?.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'design'}.txt`;

export default function DraftsSheet({ design, isOpen, onStart }: DraftsSheetProps): ReactElement {
  const board = parseBoard(design.board);
  // Any smaller board is seated on 8×8 again, so only a larger table needs its empty margin written out.
  const text = writeDesign({
    ...design,
    board: formatBoard(board.flat().length > TABLE_SIDE ** 2 ? board : trimBoard(board)),
  });
  return (
    <div className="grid gap-4">
      <DraftList design={design} isOpen={isOpen} onOpen={onStart} />
      <div className="grid gap-4 border-t border-line pt-3 sm:grid-cols-2">
        <CopyField
          label={t`Export this design`}
          action={t`Copy text`}
          done={t`Text copied.`}
          rows={8}
          text={text}
        >
          <Button onClick={() => downloadText(fileNameOf(design), text)}>{t`Download`}</Button>
        </CopyField>
        <ImportForm
          label={t`Paste a design to import`}
          placeholder={writeDesign({ ...TABLES[0], title: ownNameOf(TABLES[0]), swaps: undefined }).trim()}
          explain={explain}
          onImport={(pasted) => onStart(readDesign(pasted))}
        />
      </div>
    </div>
  );
}
