import { Button } from '@parlour/ui';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';

interface CopyFieldProps {
  label: string;
  /** What is copied, for its button: "link". */
  noun: string;
  text: string;
  rows: number;
  /** More buttons. */
  children?: ReactNode;
}

/** Text to take away from a dialog, behind which the page's own message line is silent. */
export function CopyField({ label, noun, text, rows, children }: CopyFieldProps): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setStatus('Copied.');
    } catch {
      field.current?.focus();
      setStatus('The browser would not copy it. It is selected, for you to copy.');
    }
  }

  return (
    <div className="grid content-start gap-3">
      <label className="grid gap-1">
        {label}
        <textarea
          ref={field}
          readOnly
          rows={rows}
          className="field font-mono break-all"
          value={text}
          onFocus={({ target }) => target.select()}
        />
      </label>
      <div className="flex flex-wrap items-center gap-2">
        <Button icon="share" data-autofocus onClick={() => void copy()}>
          Copy {noun}
        </Button>
        {children}
        <p role="status" className="text-sm">
          {status}
        </p>
      </div>
    </div>
  );
}
