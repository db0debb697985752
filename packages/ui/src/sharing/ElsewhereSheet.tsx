import { t } from '@lingui/core/macro';
import { packGame } from '@parlour/play/handover';
import { useWorld } from 'koota/react';
import { useEffect, useState, type ReactNode } from 'react';
import { copyText } from '../feedback/takeAway.ts';
import { isLoopback, useLinkTo } from '../site.ts';
import type { Session } from '../game/view.ts';
import { Alert, Button } from '../primitives/controls.tsx';
import { QrCode } from '../primitives/QrCode.tsx';

/** A denser code is too fine for a camera to read from a screen. */
const LONGEST_IN_CODE = 2300;

/** A link and a QR code for the game as it stands. */
export default function ElsewhereSheet({ session: { view, params } }: { session: Session }): ReactNode {
  const world = useWorld();
  const linkTo = useLinkTo();
  const [packed, setPacked] = useState<{ text?: string }>();
  const { saves, settle } = view;
  useEffect(() => {
    settle?.(world);
    void packGame(world, saves).then((text) => setPacked({ text }));
  }, [world, saves, settle]);

  if (!packed) return null;
  if (!packed.text)
    return <Alert>{t`This game is too long for a link. Export your progress in Settings to move it.`}</Alert>;
  const beat = params.get('beat');
  const link = `${linkTo('/continue', beat ? { beat } : undefined)}#${packed.text}`;
  return (
    <div className="grid gap-3 text-sm">
      <p>{t`Open this on another device to go on from here, with your moves, clock and any help taken.`}</p>
      {isLoopback(location.hostname) && (
        <p className="font-semibold text-bad">
          {t`Another device cannot open it, as ${location.hostname} means this one. It works in another browser here.`}
        </p>
      )}
      {link.length > LONGEST_IN_CODE ? (
        <p>{t`This game is too long for a QR code, so send the link.`}</p>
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
    </div>
  );
}
