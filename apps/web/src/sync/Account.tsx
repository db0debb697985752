import { t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import { become, changeName, deviceApi } from '@parlour/protocol/client';
import { formerPlayers, type Player } from '@parlour/protocol/records';
import { announce, Button, Dialog, useStore, useTask } from '@parlour/ui';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useReply } from '../room/requests.ts';
import { deletePlayer, signOut } from './linking.ts';
import { NameForm } from './NameForm.tsx';
import { keepInSync, syncNow } from './schedule.ts';
import { deviceName, explainTrouble, formatMoment } from './words.ts';

interface Question {
  title: string;
  text: string;
  action: string;
  work(): Promise<unknown>;
  done: string;
}

interface Parting {
  /** The button that was pressed is going, so the focus needs somewhere else to be. */
  onDone(): void;
}

function Confirm({
  question,
  onClose,
  onDone,
}: Parting & { question: Question; onClose(): void }): ReactElement {
  const { title, text, action, work, done } = question;
  const { run, alert } = useTask(explainTrouble);
  const textId = useId();
  async function agree(): Promise<void> {
    await work();
    flushSync(onClose);
    onDone();
    // Once the dialog, with its own announcer, has gone.
    setTimeout(() => announce(done));
  }
  return (
    <Dialog small title={title} describedBy={textId} onClose={onClose}>
      <div className="grid gap-3">
        <p id={textId}>{text}</p>
        {alert}
        <div className="flex flex-wrap justify-end gap-2">
          <Button data-autofocus onClick={onClose}>{t`Cancel`}</Button>
          <Button look="primary" onClick={() => run(agree)}>
            {action}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** The player as the server knows them. The devices are listed again when `edition` changes. */
export function Account({
  player,
  edition,
  onDone,
}: Parting & { player: Player; edition: string }): ReactElement {
  const [question, setQuestion] = useState<Question>();
  const [isRenaming, setRenaming] = useState(false);
  const listId = useId();
  const [unlinkings, setUnlinkings] = useState(0);
  const { reply: devices = [] } = useReply(
    deviceApi.list,
    player.isUnknown ? null : `${edition} ${unlinkings}`,
  );
  const name = isolated(player.name);

  const signingOut: Question = {
    title: t`Sign this device out?`,
    text:
      devices.length > 1 && !player.isUnknown
        ? t`It stops syncing, and its games stay here. To be ${name} here again, link it from another device.`
        : t`It stops syncing, and its games stay here. So that ${name} is not lost, Settings will offer to go back.`,
    action: t`Sign out`,
    work: () => syncNow().then(signOut),
    done: t`Signed out.`,
  };
  const deleting: Question = {
    title: t`Delete ${name} from the server?`,
    text: t`The server forgets your name, devices, synced games, designs and ratings, and hands each room that you host to another member. This cannot be undone. Each device keeps the games that it has.`,
    action: t`Delete`,
    work: deletePlayer,
    done: t`Deleted from the server.`,
  };

  return (
    <>
      {!player.isUnknown && devices.length > 0 && (
        <ul aria-label={t`Devices`} className="grid gap-2 text-sm">
          {devices.map((device) => {
            const [kind, since] = [deviceName(device), formatMoment(device.addedAt)];
            const unlinking: Question = {
              title: t`Unlink ${kind}?`,
              text: t`It stops syncing and can no longer play as you. It keeps the games that it has.`,
              action: t`Unlink`,
              work: () => deviceApi.unlink(device.id).then(() => setUnlinkings(unlinkings + 1)),
              done: t`Unlinked.`,
            };
            return (
              <li key={device.id} className="flex items-center justify-between gap-2">
                <span id={`${listId}-${device.id}`}>
                  {kind}{' '}
                  <span className="block text-muted">
                    {device.isThis ? t`This device` : t`Since ${since}`}
                  </span>
                </span>
                {!device.isThis && (
                  <Button aria-describedby={`${listId}-${device.id}`} onClick={() => setQuestion(unlinking)}>
                    {t`Unlink`}
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
      )}
      <div className="flex flex-wrap gap-2">
        {!player.isUnknown && <Button onClick={() => setRenaming(true)}>{t`Change name`}</Button>}
        <Button onClick={() => setQuestion(signingOut)}>{t`Sign out`}</Button>
        {!player.isUnknown && (
          <Button onClick={() => setQuestion(deleting)}>{t`Delete from the server`}</Button>
        )}
      </div>
      {question && <Confirm question={question} onDone={onDone} onClose={() => setQuestion(undefined)} />}
      {isRenaming && (
        <Dialog small title={t`Change name`} onClose={() => setRenaming(false)}>
          <NameForm
            note={t`Others see it in rooms and the hall.`}
            action={t`Save`}
            onName={(typed) => changeName(typed).then(() => setRenaming(false))}
          />
        </Dialog>
      )}
    </>
  );
}

/** Those whose tokens this device still has. Going back to one keeps the present one in the same way. */
export function FormerPlayers({ onDone }: Parting): ReactNode {
  const players = useStore(formerPlayers);
  const [question, setQuestion] = useState<Question>();
  const rows = players.map((player) => {
    const name = isolated(player.name);
    const forgetting: Question = {
      title: t`Forget ${name} on this device?`,
      text: t`Unless another device is linked to ${name}, their rooms and designs will be out of reach for good.`,
      action: t`Forget`,
      work: async () => formerPlayers.update((all) => all.filter(({ token }) => token !== player.token)),
      done: t`Forgotten.`,
    };
    async function goBack(): Promise<void> {
      await become(player);
      onDone();
      announce(t`You are ${name} again.`);
      await keepInSync();
    }
    return (
      <div key={player.token} className="flex flex-wrap gap-2">
        <Button
          className="min-w-0 wrap-anywhere"
          onClick={() => void goBack()}
        >{t`Go back to being ${name}`}</Button>
        <Button look="quiet" aria-label={t`Forget ${name}`} onClick={() => setQuestion(forgetting)}>
          {t`Forget`}
        </Button>
      </div>
    );
  });
  return (
    <>
      {rows}
      {question && <Confirm question={question} onDone={onDone} onClose={() => setQuestion(undefined)} />}
    </>
  );
}
