import { ImportForm } from '@parlour/ui';
import type { ReactElement } from 'react';
import type { Offer } from './reader.worker.ts';

export default function ImportSheet({ onOffer }: { onOffer(offer: Offer): Promise<void> }): ReactElement {
  // The dialog may have opened before this arrived, and so not have given the field its focus.
  return (
    <div ref={focusField}>
      <ImportForm
        label="Paste a screenshot, rows of letters, a spreadsheet, a page’s HTML or a link. It stays on this device."
        placeholder={'AABB\nAABB\nCCDD\nCCDD'}
        pictureLabel="Choose a screenshot"
        onImport={(text) => onOffer({ text })}
        onFile={(file) => onOffer({ file })}
      />
    </div>
  );
}

function focusField(sheet: HTMLElement | null): void {
  sheet?.querySelector('textarea')?.focus();
}
