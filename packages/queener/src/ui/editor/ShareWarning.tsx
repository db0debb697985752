import { Button, copyText } from '@parlour/ui';
import type { ReactElement } from 'react';

interface ShareWarningProps {
  warning: string;
  link: string;
  close(): void;
}

export function ShareWarning({ warning, link, close }: ShareWarningProps): ReactElement {
  function copy(): void {
    // A message behind an open dialog would not be heard.
    close();
    void copyText(link, 'Link');
  }

  return (
    <div className="grid gap-3">
      <p id="share-warning">{warning}</p>
      <Button data-autofocus aria-describedby="share-warning" className="justify-self-end" onClick={copy}>
        Copy the link anyway
      </Button>
    </div>
  );
}
