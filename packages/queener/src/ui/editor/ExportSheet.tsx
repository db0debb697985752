import { t } from '@lingui/core/macro';
import { Button, copyText, downloadText } from '@parlour/ui';
import type { ReactElement } from 'react';
import { splitRegions } from '../../rules/geometry.ts';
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

interface ExportSheetProps {
  draft: Draft;
  link: string;
  warning?: string;
  close(): void;
}

export default function ExportSheet({ draft, link, warning, close }: ExportSheetProps): ReactElement {
  const rows = boardTextOf(draft).replaceAll('-', '\n');
  const [split] = splitRegions(draft);
  return (
    <div className="grid gap-3">
      {warning && <p>{warning}</p>}
      <Export label={t`Text`} text={rows} close={close} />
      <Export label={t`Link`} text={link} close={close} />
      {split === undefined ? (
        <Export label={t`puzz.link address`} text={toPuzzLink(draft)} close={close} />
      ) : (
        <p>{explain({ code: 'split-region', region: split })}</p>
      )}
      <Button className="justify-self-start" onClick={() => downloadText('queener-board.txt', `${rows}\n`)}>
        {t`Download as text`}
      </Button>
    </div>
  );
}
