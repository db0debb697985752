import { t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import { deviceApi, isKnown, roomApi, signIn } from '@parlour/protocol/client';
import { playerRecord, syncRecord } from '@parlour/protocol/records';
import { Button, Dialog, useStore, useTask } from '@parlour/ui';
import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'wouter';
import { useReply } from '../room/requests.ts';
import { Account, FormerPlayers } from './Account.tsx';
import { linkOf } from './exchange.ts';
import { LinkDialog, type Offer } from './LinkDialog.tsx';
import { NameForm } from './NameForm.tsx';
import { beginSyncing } from './schedule.ts';
import { Status } from './Status.tsx';
import { explainLinking, UNKNOWN_DEVICE } from './words.ts';

/** Settings' card for linking devices, and for the player as the server knows them. */
export function Devices(): ReactElement {
  const player = useStore(playerRecord);
  const link = linkOf(player, useStore(syncRecord));
  const [dialog, setDialog] = useState<'name' | Offer>();
  const [isOpen, setOpen] = useState(false);
  const { run, alert } = useTask(explainLinking);
  const opener = useRef<HTMLButtonElement>(null);
  // The server may know the token again by now.
  useReply(isKnown, player?.isUnknown ? '' : null);

  async function offerLink(): Promise<void> {
    const [reach, devices] = await Promise.all([roomApi.reach(), deviceApi.list()]);
    setDialog({ ...(await deviceApi.addLink()), reach, devices });
    void beginSyncing();
  }

  async function begin(): Promise<void> {
    await roomApi.reach();
    if (await isKnown()) await offerLink();
    else setDialog('name');
  }

  function close(): void {
    flushSync(() => setDialog(undefined));
    // The link's dialog may have been opened by the name's, which has gone.
    setTimeout(() => opener.current?.focus());
  }

  const account = player?.token && (
    <Account
      key={player.token}
      onDone={close}
      player={player}
      edition={`${link?.at} ${dialog === undefined}`}
    />
  );
  const youAre = player && t`You are ${isolated(player.name)}`;
  return (
    <section className="card grid grid-cols-1 gap-3 p-4">
      <h2 className="font-display text-xl">{t`Your devices`}</h2>
      {link ? (
        <Status />
      ) : (
        <p className="text-sm text-muted">
          {t`Linked devices share games, results and streaks, through this site’s server.`}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <Button ref={opener} onClick={() => run(begin)}>{t`Link a device`}</Button>
        <Link href="/link" className="button button-plain">{t`I have a code`}</Link>
      </div>
      {alert}
      {link && (
        <>
          <h3 className="font-semibold wrap-anywhere">{youAre}</h3>
          {account}
        </>
      )}
      {!link && account && (
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary className="cursor-pointer py-3 text-sm wrap-anywhere">{youAre}</summary>
          <div className="grid grid-cols-1 gap-3 pt-2">
            {player.isUnknown && <p className="text-sm">{UNKNOWN_DEVICE}</p>}
            {isOpen && account}
          </div>
        </details>
      )}
      <FormerPlayers onDone={close} />
      {dialog === 'name' && (
        <Dialog small focusAtOnce title={t`Who is playing?`} onClose={close}>
          <NameForm
            note={
              player?.isUnknown
                ? t`This server no longer knows your token. If you go on, you start as a new player, and Settings can bring back the old one.`
                : t`No e-mail, no password. From now on, the server keeps a copy of your games.`
            }
            action={t`Continue`}
            onName={(name) => signIn(name).then(offerLink)}
          />
        </Dialog>
      )}
      {typeof dialog === 'object' && <LinkDialog offer={dialog} onClose={close} />}
    </section>
  );
}
