import { t } from '@lingui/core/macro';
import { packGame } from '@parlour/play/handover';
import { useWorld } from 'koota/react';
import { useEffect, useState, type ReactNode } from 'react';
import { useLinkTo } from '../site.ts';
import type { Session } from '../game/view.ts';
import { Alert } from '../primitives/controls.tsx';
import { LinkWithCode } from './LinkWithCode.tsx';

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
      <LinkWithCode link={link} tooLong={t`This game is too long for a QR code, so send the link.`} />
    </div>
  );
}
