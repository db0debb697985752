import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { copyText } from '../feedback/takeAway.ts';
import { Button } from '../primitives/controls.tsx';
import { LONGEST_IN_CODE, QrCode } from '../primitives/QrCode.tsx';
import { isLoopback } from '../site.ts';

/** A link to scan or copy. `tooLong` is said in place of a code that could not be read. */
export function LinkWithCode({ link, tooLong }: { link: string; tooLong: string }): ReactElement {
  return (
    <>
      {isLoopback(location.hostname) && (
        <p className="font-semibold text-bad">
          {t`Another device cannot open it, as ${location.hostname} means this one. It works in another browser here.`}
        </p>
      )}
      {link.length > LONGEST_IN_CODE ? (
        <p>{tooLong}</p>
      ) : (
        <div className="mx-auto w-full max-w-[max(14rem,52dvh)] overflow-hidden rounded-lg">
          <QrCode text={link} label={t`QR code of the link`} />
        </div>
      )}
      <div className="flex gap-2">
        <input
          readOnly
          aria-label={t`Link`}
          className="field"
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button look="primary" icon="share" className="flex-none" onClick={() => void copyText(link)}>
          {t`Copy link`}
        </Button>
      </div>
    </>
  );
}
