import { t } from '@lingui/core/macro';
import { roomApi } from '@parlour/protocol/client';
import { explainFailure } from '@parlour/protocol/words';
import { Alert, Button, copyText } from '@parlour/ui';
import { QrCode } from '@parlour/ui/qr';
import type { ReactNode } from 'react';
import { useRouter } from 'wouter';
import { linksForOthers } from './address.ts';
import { roomPath, spacedCode } from './code.ts';
import { useReply } from './requests.ts';

const UNREACHABLE = {
  loopback: t`Friends cannot join yet: this server listens to this machine alone. Start it again with “parlour serve --host 0.0.0.0” to let in others on your network.`,
  offline: t`Friends cannot join yet: the server’s machine is on no network.`,
  proxy: t`There is no link to give: this page is at an address of this machine alone, and the server does not know its public one. Start it again with “--public-url” and that address.`,
};

/** The link, code and QR code that let others in. */
export function Invite({ code, canCopy = true }: { code: string; canCopy?: boolean }): ReactNode {
  const { reply, error } = useReply(roomApi.reach);
  const { base } = useRouter();
  if (!reply) return error && <Alert>{explainFailure(error)}</Alert>;

  const {
    links: [link, ...others],
    hindrance,
  } = linksForOthers(reply, base, roomPath(code));
  const obstacle = hindrance && UNREACHABLE[hindrance];
  return (
    <div className="grid grid-cols-1 justify-items-center gap-3 text-center">
      {obstacle ? (
        <p className="rounded-xl border-2 border-brass p-3 text-start text-sm">{obstacle}</p>
      ) : (
        <div className="w-52 max-w-full overflow-hidden rounded-xl">
          <QrCode text={link} label={t`QR code of the link to this room`} />
        </div>
      )}
      <p>
        <span className="caption block">{t`Room code`}</span>{' '}
        <span translate="no" className="font-mono text-3xl font-semibold">
          {spacedCode(code)}
        </span>
      </p>
      {hindrance !== 'proxy' && (
        <p translate="no" className="text-sm wrap-anywhere select-all">
          {link}
        </p>
      )}
      {others.length > 0 && (
        <p className="text-xs wrap-anywhere text-muted">{t`On the server’s other networks: ${others.join(' ')}`}</p>
      )}
      {canCopy && hindrance !== 'proxy' && (
        <Button look="primary" icon="share" className="w-full" onClick={() => void copyText(link)}>
          {t`Copy link`}
        </Button>
      )}
    </div>
  );
}
