import { plural, t } from '@lingui/core/macro';
import { formatDay, isolated } from '@parlour/play/words';
import { adoptToken, chooseName } from '@parlour/protocol/client';
import { needsName, playerRecord, type Player } from '@parlour/protocol/records';
import { announce, Button, copyText, Dialog, useStore } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { catchUp } from '../post/catchUp.ts';
import { Badge } from './Badge.tsx';
import { useLifts } from './lifts.ts';
import { NameField, useHallTask } from './NameField.tsx';
import { noteProfile, useStanding } from './standing.ts';

function Token({ token }: { token: string }): ReactElement {
  const [isShown, setShown] = useState(false);
  return (
    <div className="grid gap-2 text-sm">
      <p>
        {t`To be the same player on another device, paste your token there. Whoever has it can act as you, and a lost one cannot be recovered.`}
      </p>
      <div className="flex gap-2 *:flex-1">
        <Button onClick={() => void copyText(token, t`Token copied.`)}>{t`Copy token`}</Button>
        <Button onClick={() => setShown(!isShown)}>{isShown ? t`Hide token` : t`Show token`}</Button>
      </div>
      {isShown && (
        <textarea
          readOnly
          aria-label={t`Your token`}
          rows={2}
          className="field resize-none font-mono"
          value={token}
          onFocus={({ target }) => target.select()}
        />
      )}
    </div>
  );
}

function Introduction({ player: { name, token } }: { player: Player }): ReactElement {
  const { passed } = useStanding();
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
            {passed ? t`Passed the Test in the week of ${formatDay(passed)}.` : t`Yet to pass the Test.`}
          </p>
          {passed && (
            <p className="text-sm font-semibold">
              {plural(left, { one: '# gem lift left today.', other: '# gem lifts left today.' })}
            </p>
          )}
        </div>
      </div>
      {token ? (
        <Token token={token} />
      ) : (
        <p className="text-sm">{t`Your token will come when the hall answers.`}</p>
      )}
    </>
  );
}

export function PlayerDialog({ onClose }: { onClose(): void }): ReactElement {
  const player = useStore(playerRecord);

  function welcome(): void {
    onClose();
    announce(t`Welcome, ${isolated(playerRecord.read()?.name ?? '')}.`);
    void catchUp();
  }

  const naming = useHallTask();
  const carrying = useHallTask();

  return (
    <Dialog small title={t`You in the hall`} onClose={onClose}>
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
              {t`Join the hall`}
            </Button>
          </form>
        )}
        <form
          className="mt-1 grid gap-2 border-t border-line pt-4 text-sm"
          onSubmit={carrying.submit((read) => adoptToken(read('token')).then(noteProfile).then(welcome))}
        >
          <label className="grid gap-1 font-semibold">
            {t`A token from another device`}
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
              {t`It takes the place of your present token, which Settings can bring back.`}
            </p>
          )}
          {carrying.alert}
          <Button type="submit">{t`Use this token`}</Button>
        </form>
      </div>
    </Dialog>
  );
}
