import { t } from '@lingui/core/macro';
import { legible } from '@parlour/play';
import { addPlayer, playerHere, removePlayer, renamePlayer } from '@parlour/play/storage';
import { playerRecord } from '@parlour/protocol/records';
import { Alert, announce, Button, Dialog, ExportButton } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { nameOf, PlayerButtons, switchTo, usePlayers } from '../home/PlayerButtons.tsx';

const LONGEST_NAME = 24;

interface NameDialogProps {
  title: string;
  note: string;
  action: string;
  initial?: string;
  taken: string[];
  onName(name: string): void;
  onClose(): void;
}

function NameDialog({ title, note, action, initial, taken, onName, onClose }: NameDialogProps): ReactElement {
  const [problem, setProblem] = useState<string>();

  function submit(form: HTMLFormElement): void {
    const name = legible(String(new FormData(form).get('name')));
    if (!name) return setProblem(t`Type a name.`);
    if (taken.some((other) => other.localeCompare(name, undefined, { sensitivity: 'accent' }) === 0))
      return setProblem(t`Someone here already has that name.`);
    try {
      onName(name);
    } catch {
      setProblem(t`This browser’s storage is full or blocked, so the name could not be kept.`);
    }
  }

  return (
    <Dialog small focusAtOnce title={title} describedBy="naming" onClose={onClose}>
      <form
        className="grid gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <label className="grid gap-1 text-sm font-semibold">
          {t`Your name`}
          <input
            data-autofocus
            name="name"
            dir="auto"
            autoComplete="off"
            maxLength={LONGEST_NAME}
            className="field"
            defaultValue={initial}
          />
        </label>
        <p id="naming" className="text-sm text-muted">
          {note}
        </p>
        {problem && <Alert>{problem}</Alert>}
        <Button type="submit" look="primary" className="justify-self-start">
          {action}
        </Button>
      </form>
    </Dialog>
  );
}

function RemoveDialog({ name, onClose }: { name: string; onClose(): void }): ReactElement {
  return (
    <Dialog small title={t`Remove ${name}?`} describedBy="removing" onClose={onClose}>
      <p id="removing">
        {t`Their games, results and settings are deleted from this device for good, unless you export them first.`}{' '}
        {playerRecord.read()?.token &&
          t`This device also loses their name in the hall and in rooms, which no export holds.`}
      </p>
      <div className="mt-4 flex flex-wrap gap-2">
        <ExportButton look="primary" data-autofocus />
        <Button
          onClick={() => void removePlayer().finally(() => location.reload())}
        >{t`Remove for good`}</Button>
        <Button onClick={onClose}>{t`Cancel`}</Button>
      </div>
    </Dialog>
  );
}

/** Several players on one device. Someone who plays alone sees one button. */
export function Players(): ReactElement {
  const [players, refresh] = usePlayers();
  const [asking, ask] = useState<'add' | 'rename' | 'remove'>();
  const here = playerHere();
  const ownName = here.name || (playerRecord.read()?.name ?? '');
  const others = players.filter(({ shelf }) => shelf !== here.shelf).map(nameOf);
  const close = (): void => ask(undefined);

  function rename(name: string): void {
    renamePlayer(name);
    refresh();
    close();
    announce(t`Renamed.`);
  }

  return (
    <>
      <PlayerButtons />
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => ask('add')}>{t`Add a player`}</Button>
        {others.length > 0 && (
          <>
            <Button onClick={() => ask('rename')}>{t`Rename`}</Button>
            <Button onClick={() => ask('remove')}>{t`Remove`}</Button>
          </>
        )}
      </div>
      {asking === 'add' && (
        <NameDialog
          title={t`Add a player`}
          note={t`You get your own games, settings, streak and rooms on this device. Home switches between players.`}
          action={t`Add`}
          taken={[...others, nameOf(players.length > 0 ? here : { ...here, name: ownName })]}
          onName={(name) => switchTo(addPlayer(name, ownName))}
          onClose={close}
        />
      )}
      {asking === 'rename' && (
        <NameDialog
          title={t`Rename ${nameOf(here)}`}
          note={t`This is what you are called on this device.`}
          action={t`Save`}
          initial={here.name}
          taken={others}
          onName={rename}
          onClose={close}
        />
      )}
      {asking === 'remove' && <RemoveDialog name={nameOf(here)} onClose={close} />}
    </>
  );
}
