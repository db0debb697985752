import { t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import { deviceApi } from '@parlour/protocol/client';
import { meantCode } from '@parlour/protocol/code';
import { playerRecord } from '@parlour/protocol/records';
import { Alert, announce, Button, PageFrame, useStore, useTask } from '@parlour/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { PlayerButtons } from '../home/PlayerButtons.tsx';
import { useReply } from '../room/requests.ts';
import { linkThisDevice } from './linking.ts';
import { Status } from './Status.tsx';
import { explainLinking } from './words.ts';

/** A code as people type it, or the whole link. */
/** A code as it was typed, or in a link, without what a sentence stuck to that. */
const codeIn = (text: string): string => meantCode(/#(\w+)/.exec(text)?.[1] ?? text);

function CodeForm({ onCode }: { onCode(code: string): void }): ReactElement {
  const [isMalformed, setMalformed] = useState(false);
  const { submit, alert } = useTask(explainLinking);
  async function check(code: string): Promise<void> {
    const isCode = /^[\dA-Z]{8}$/.test(code);
    setMalformed(!isCode);
    if (isCode) await deviceApi.ownerOf(code).then(() => onCode(code));
  }
  return (
    <form className="grid gap-3" onSubmit={submit((field) => check(codeIn(field('code'))))}>
      <p className="text-sm text-muted">{t`On your other device, choose “Link a device” in Settings. It shows a code.`}</p>
      <label className="grid gap-1 text-sm font-semibold">
        {t`Code`}
        <input
          name="code"
          required
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          className="field font-mono"
        />
      </label>
      {isMalformed && <Alert>{t`A code is eight letters and digits, such as 7KQ2 M9XD.`}</Alert>}
      {alert}
      <Button type="submit" look="primary">{t`Continue`}</Button>
    </form>
  );
}

function Offer({
  code,
  onCode,
  onLinked,
}: {
  code: string;
  onCode(code: string): void;
  onLinked(): void;
}): ReactNode {
  const { reply: owner, error } = useReply(() => deviceApi.ownerOf(code));
  const player = useStore(playerRecord);
  const [isBusy, setBusy] = useState(false);
  const { run, alert } = useTask(explainLinking);
  if (!owner)
    return (
      error && (
        <>
          <Alert>{explainLinking(error)}</Alert>
          {error.isRefusal && <CodeForm onCode={onCode} />}
        </>
      )
    );

  const name = isolated(owner.name);
  async function link(): Promise<void> {
    setBusy(true);
    await linkThisDevice(code).finally(() => setBusy(false));
    onLinked();
    announce(t`This device is linked to ${name}.`);
  }
  return (
    <>
      <p>{t`This link is from ${name}. The games here will be joined with theirs, on the server and on all their devices. Go on only if that is you.`}</p>
      <PlayerButtons />
      {player?.token && !owner.isYou && !isBusy && (
        <p className="rounded-xl border-2 border-brass p-3 text-sm">
          {t`Here you are another player, ${isolated(player.name)}. That player keeps their rooms and designs, and Settings can bring them back.`}
        </p>
      )}
      {alert}
      <Button look="primary" onClick={() => run(link)}>
        {isBusy ? t`Linking…` : t`Link this device`}
      </Button>
    </>
  );
}

const takeFocus = (link: HTMLElement | null): void => link?.focus();

/** Where a link, or its code, is used. */
export default function LinkPage(): ReactElement {
  const inAddress = useLocationProperty(() => codeIn(location.hash));
  const [typed, setTyped] = useState({ over: '', code: '' });
  const [hasLinked, setLinked] = useState(false);
  const code = (typed.over === inAddress && typed.code) || inAddress;
  const onCode = (next: string): void => setTyped({ over: inAddress, code: next });

  function onLinked(): void {
    // Or a reload would find the code used.
    history.replaceState(history.state, '', location.pathname + location.search);
    setTyped({ over: '', code: '' });
    setLinked(true);
  }

  return (
    <PageFrame title={t`Link your devices`} exit={{ label: t`Settings`, to: '/settings' }}>
      <div className="card grid max-w-md grid-cols-1 gap-3 p-4 wrap-anywhere">
        {code ? (
          <Offer key={code} code={code} onCode={onCode} onLinked={onLinked} />
        ) : hasLinked ? (
          <>
            <p>{t`This device is linked.`}</p>
            <Status />
            <Link ref={takeFocus} href="/" className="button button-primary">{t`Play`}</Link>
          </>
        ) : (
          <CodeForm onCode={onCode} />
        )}
      </div>
    </PageFrame>
  );
}
