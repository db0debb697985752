import { packGame, type AnySaves } from '@parlour/play/handover';
import { useWorld } from 'koota/react';
import { useEffect, useState, type ReactNode } from 'react';
import { copyText } from '../feedback/clipboard.ts';
import { useLinkTo } from '../frame/links.ts';
import type { Session } from '../game/useSession.ts';
import { Alert } from '../primitives/Alert.tsx';
import { Button } from '../primitives/Button.tsx';
import { QrCode } from '../primitives/QrCode.tsx';
import { isLoopback } from './loopback.ts';

/** A denser code is too fine for a camera to read from a screen. */
const LONGEST_IN_CODE = 2300;

interface ElsewhereProps {
  session: Pick<Session<unknown>, 'params'> & {
    game: Pick<Session<unknown>['game'], 'settle'> & { saves: object };
  };
}

/** A link and a QR code for the game as it stands. */
export default function ElsewhereSheet({ session: { game, params } }: ElsewhereProps): ReactNode {
  const world = useWorld();
  const linkTo = useLinkTo();
  const [packed, setPacked] = useState<{ text?: string }>();
  const { saves, settle } = game;
  useEffect(() => {
    settle?.(world);
    void packGame(world, saves as AnySaves).then((text) => setPacked({ text }));
  }, [world, saves, settle]);

  if (!packed) return null;
  if (!packed.text)
    return <Alert>This game is too long for a link. Export your progress in Settings to move it.</Alert>;
  const beat = params.get('beat');
  const link = `${linkTo('/continue', beat ? { beat } : undefined)}#${packed.text}`;
  return (
    <div className="grid gap-3 text-sm">
      <p>Open this on another device to go on from here, with your moves, clock and any help taken.</p>
      {isLoopback(location.hostname) && (
        <p className="font-semibold text-bad">
          {`Another device cannot open it, as ${location.hostname} means this one. It works in another browser here.`}
        </p>
      )}
      {link.length > LONGEST_IN_CODE ? (
        <p>This game is too long for a QR code, so send the link.</p>
      ) : (
        <div className="mx-auto w-full max-w-[max(14rem,52dvh)] overflow-hidden rounded-lg">
          <QrCode text={link} label="QR code of the link" />
        </div>
      )}
      <div className="flex gap-2">
        <input
          readOnly
          aria-label="Link"
          className="field"
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button look="primary" icon="share" className="flex-none" onClick={() => void copyText(link, 'Link')}>
          Copy link
        </Button>
      </div>
    </div>
  );
}
