import { ImportForm } from '@parlour/ui';
import type { ReactElement } from 'react';

export default function ImportSheet({ onImport }: { onImport(text: string): Promise<void> }): ReactElement {
  // The dialog opened before this arrived, so it could not give the field its focus.
  return (
    <div ref={focusField}>
      <ImportForm
        label="Paste a board or drop a file: rows of letters, numbers or coloured squares, a spreadsheet, JSON or a puzz.link address."
        placeholder={'AABB\nAABB\nCCDD\nCCDD'}
        onImport={onImport}
      />
    </div>
  );
}

function focusField(sheet: HTMLElement | null): void {
  sheet?.querySelector('textarea')?.focus();
}
