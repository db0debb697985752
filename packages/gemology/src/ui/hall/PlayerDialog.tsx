import { plural } from '@lingui/core/macro';
import { formatDay, isolated } from '@parlour/play/words';
import { announce, Button, copyText, Dialog, useStore } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { Badge } from './Badge.tsx';
import { useLifts } from './lifts.ts';
import { NameField } from './NameField.tsx';
import { catchUp } from './outbox.ts';
import { adoptToken, chooseName, needsName } from './player.ts';
import { playerRecord, type Player } from './playerRecord.ts';
import { useHallTask } from './useHallTask.ts';

function Token({ token }: { token: string }): ReactElement {
  const [isShown, setShown] = useState(false);
  return (
    <div className="grid gap-2 text-sm">
      <p>
        To be the same player on another device, paste your token there. Whoever has it can act as you, and a
        lost one cannot be recovered.
      </p>
      <div className="flex gap-2 *:flex-1">
        <Button onClick={() => void copyText(token, 'Token')}>Copy token</Button>
        <Button onClick={() => setShown(!isShown)}>{isShown ? 'Hide token' : 'Show token'}</Button>
      </div>
      {isShown && (
        <textarea
          readOnly
          aria-label="Your token"
          rows={2}
          className="field resize-none font-mono"
          value={token}
          onFocus={({ target }) => target.select()}
        />
      )}
    </div>
  );
}

function Introduction({ player: { name, passed, token } }: { player: Player }): ReactElement {
  const { left } = useLifts();
  return (
    <>
      <div className="flex items-center gap-3">
        {passed && <Badge className="size-16" />}
        <div className="min-w-0">
          <p className="font-display text-xl wrap-anywhere text-accent">
            <bdi>{name}</bdi>
          </p>
          <p className="text-sm text-muted">
            {passed ? `Passed the Test in the week of ${formatDay(passed)}.` : 'Yet to pass the Test.'}
          </p>
          {passed && <p className="text-sm font-semibold">{plural(left, 'gem lift')} left today.</p>}
        </div>
      </div>
      {token ? (
        <Token token={token} />
      ) : (
        <p className="text-sm">Your token will come when the hall answers.</p>
      )}
    </>
  );
}

export function PlayerDialog({ onClose }: { onClose(): void }): ReactElement {
  const player = useStore(playerRecord);

  function welcome(): void {
    onClose();
    announce(`Welcome, ${isolated(playerRecord.read()?.name ?? '')}.`);
    void catchUp();
  }

  const naming = useHallTask();
  const carrying = useHallTask();

  return (
    <Dialog small title="You in the hall" onClose={onClose}>
      <div className="grid gap-3">
        {player && !needsName(player) ? (
          <Introduction player={player} />
        ) : (
          <form
            className="grid gap-2"
            onSubmit={naming.submit((read) => chooseName(read('name')).then(welcome))}
          >
            <NameField isFirst />
            {naming.alert}
            <Button type="submit" look="primary">
              Join the hall
            </Button>
          </form>
        )}
        <form
          className="mt-1 grid gap-2 border-t border-line pt-4 text-sm"
          onSubmit={carrying.submit((read) => adoptToken(read('token')).then(welcome))}
        >
          <label className="grid gap-1 font-semibold">
            A token from another device
            <input
              name="token"
              required
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              className="field font-mono"
            />
          </label>
          {player?.token && (
            <p className="text-xs text-muted">
              It takes the place of your present token, so copy that first.
            </p>
          )}
          {carrying.alert}
          <Button type="submit">Use this token</Button>
        </form>
      </div>
    </Dialog>
  );
}
