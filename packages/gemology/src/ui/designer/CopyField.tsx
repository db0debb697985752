import { Button, copyText } from '@parlour/ui';
import type { ReactElement, ReactNode } from 'react';

interface CopyFieldProps {
  label: string;
  /** What its button says, and what is said once it has copied. */
  action: string;
  done?: string;
  text: string;
  rows: number;
  /** More buttons. */
  children?: ReactNode;
}

/** Text to take away from a dialog. */
export function CopyField({ label, action, done, text, rows, children }: CopyFieldProps): ReactElement {
  return (
    <div className="grid content-start gap-3">
      <label className="grid gap-2">
        {label}
        <textarea
          readOnly
          rows={rows}
          className="field font-mono break-all"
          value={text}
          onFocus={({ target }) => target.select()}
        />
      </label>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <Button icon="share" data-autofocus onClick={() => void copyText(text, done)}>
          {action}
        </Button>
        {children}
      </div>
    </div>
  );
}
