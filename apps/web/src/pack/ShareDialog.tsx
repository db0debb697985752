import { t } from '@lingui/core/macro';
import { packFile, packLink, type Pack } from '@parlour/play/pack';
import { Button, Dialog, downloadText, useLinkTo, useLoaded } from '@parlour/ui';
import { LinkWithCode } from '@parlour/ui/packs';
import type { ReactElement } from 'react';
import { PACKS } from './address.ts';

/** The whole address, made afresh so that nothing stuck to this page's own is passed on. */
export function useLinkOf(pack: Pack): string | undefined {
  const linkTo = useLinkTo();
  const { value } = useLoaded(pack, packLink);
  return value && `${linkTo(PACKS)}#${value}`;
}

const fileNameOf = ({ title }: Pack): string =>
  `${title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'pack'}.json`;

export function ShareDialog({ pack, onClose }: { pack: Pack; onClose(): void }): ReactElement {
  const link = useLinkOf(pack);
  return (
    <Dialog small title={t`Share this pack`} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3 text-sm">
        <p>{t`The whole pack is in the link, without your results.`}</p>
        {link && (
          <LinkWithCode
            link={link}
            tooLong={t`This pack is too long for a QR code, so send the link or the file.`}
          />
        )}
        <Button
          onClick={() => downloadText(fileNameOf(pack), packFile(pack), 'application/json')}
        >{t`Save as a file`}</Button>
      </div>
    </Dialog>
  );
}
