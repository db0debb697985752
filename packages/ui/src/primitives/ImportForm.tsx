import { causeOf, type Explain } from '@parlour/play/words';
import { t } from '@lingui/core/macro';
import { checkInputSize, cleanText, decodeText } from '@parlour/play';
import { useRef, useState, type ReactElement } from 'react';

import { Alert, Button, FileButton } from './controls.tsx';

/** What was on the clipboard beside the text, which may hold more than the text does. */
interface Beside {
  html: string;
  file?: File;
}

interface ImportFormProps {
  label: string;
  placeholder?: string;
  explain: Explain;
  /** Throws an `InputError` to refuse the text. Its cause is shown, and the text stays. */
  onImport(text: string, beside?: Beside): void | Promise<void>;
  /** Takes a file as it is, where it need not be text. It refuses in the same way. */
  onFile?(file: File): Promise<void>;
  /** Adds a button of this name, which asks for a picture for `onFile`. */
  pictureLabel?: string;
}

/** Takes text by paste, by drop or from a file. */
export function ImportForm({
  label,
  placeholder,
  explain,
  onImport,
  onFile,
  pictureLabel,
}: ImportFormProps): ReactElement {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();

  const lastPaste = useRef<Beside & { text: string }>(undefined);

  async function submit(source: string | File): Promise<void> {
    setProblem(undefined);
    try {
      if (onFile && typeof source !== 'string') return await onFile(source);
      checkInputSize(typeof source === 'string' ? source.length : source.size);
      const content =
        typeof source === 'string' ? source : decodeText(new Uint8Array(await source.arrayBuffer()));
      const isAsPasted = lastPaste.current?.text === cleanText(content).trim();
      await onImport(content, isAsPasted ? lastPaste.current : undefined);
    } catch (error) {
      setProblem(causeOf(error, explain) ?? t`That could not be read.`);
    }
  }

  return (
    <div
      className="grid gap-3"
      onPaste={(event) => {
        const [file] = event.clipboardData.files;
        // Text wins, unless it only names the file: a spreadsheet copies a picture of its cells too.
        const pasted = event.clipboardData.getData('text/plain').trim();
        const html = event.clipboardData.getData('text/html');
        lastPaste.current = { text: cleanText(pasted), html, file };
        // Cells that are only coloured have no text to show, and say more than their picture.
        const source = !pasted && /<td\b/i.test(html) ? '' : file;
        if (source === undefined || (pasted && !pasted.endsWith(file.name))) return;
        event.preventDefault();
        void submit(source);
      }}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        const [file] = event.dataTransfer.files;
        if (!file) return;
        event.preventDefault();
        void submit(file);
      }}
    >
      <label className="grid gap-2">
        {label}
        <textarea
          data-autofocus
          rows={8}
          spellCheck={false}
          className="field font-mono"
          placeholder={placeholder}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      {problem && <Alert>{problem}</Alert>}
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <Button look="primary" onClick={() => void submit(text)}>
          {t`Import`}
        </Button>
        {pictureLabel && (
          <FileButton accept="image/*" onFile={(file) => void submit(file)}>
            {pictureLabel}
          </FileButton>
        )}
        <FileButton onFile={(file) => void submit(file)}>{t`Open a file`}</FileButton>
      </div>
    </div>
  );
}
