import { t } from '@lingui/core/macro';
import { isInputError } from '@parlour/play';
import { causeOf } from '@parlour/play/words';
import { Button, copyText, downloadText } from '@parlour/ui';
import type { ReactElement } from 'react';
import { boardTextOf, type Draft } from '../../rules/play/draft.ts';
import { toPuzzLink } from '../../rules/reader/puzz-link.ts';
import { explain } from '../../words/faults.ts';

interface ExportProps {
  label: string;
  text: string;
  close(): void;
}

function Export({ label, text, close }: ExportProps): ReactElement {
  function copy(): void {
    // A message behind an open dialog would not be heard.
    close();
    void copyText(text, t`${label} copied.`);
  }

  return (
    <div className="flex items-end gap-2">
      <label className="caption grid flex-1 gap-1">
        {label}
        <textarea
          readOnly
          className="field overflow-x-hidden font-mono"
          wrap="off"
          rows={Math.min(text.split('\n').length, 8)}
          value={text}
          onFocus={({ target }) => target.select()}
        />
      </label>
      <Button aria-label={t`Copy ${label}`} onClick={copy}>
        {t`Copy`}
      </Button>
    </div>
  );
}

/** The address, or why there can be none. */
function puzzLinkFor(draft: Draft): { address?: string; cause?: string } {
  try {
    return { address: toPuzzLink(draft) };
  } catch (error) {
    if (isInputError(error)) return { cause: causeOf(error, explain) };
    throw error;
  }
}

interface ExportSheetProps {
  draft: Draft;
  link: string;
  warning?: string;
  close(): void;
}

export default function ExportSheet({ draft, link, warning, close }: ExportSheetProps): ReactElement {
  const board = boardTextOf(draft);
  const rows = board.replaceAll('-', '\n');
  const { address, cause } = puzzLinkFor(draft);
  return (
    <div className="grid gap-3">
      {warning && <p>{warning}</p>}
      <Export label={t`Text`} text={rows} close={close} />
      <Export label={t`Link`} text={link} close={close} />
      {address ? <Export label={t`puzz.link address`} text={address} close={close} /> : <p>{cause}</p>}
      <Button className="justify-self-start" onClick={() => downloadText('queener-board.txt', `${rows}\n`)}>
        {t`Download as text`}
      </Button>
    </div>
  );
}
