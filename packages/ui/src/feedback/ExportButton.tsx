import { t } from '@lingui/core/macro';
import { use, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../primitives/controls.tsx';
import { SiteContext } from '../site.ts';
import { announce } from './announce.ts';

/** Downloads all of the player's things. */
export function ExportButton(props: ButtonProps): ReactElement {
  const { exportFile } = use(SiteContext);
  const save = (): void => void exportFile?.().catch(() => announce(t`The export could not be made.`));
  return (
    <Button {...props} onClick={save}>
      {t`Export to a file`}
    </Button>
  );
}
