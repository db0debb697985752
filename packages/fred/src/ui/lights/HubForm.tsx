import { t } from '@lingui/core/macro';
import { describeProblem } from '@parlour/lights/words';
import { isClaimable, LightsError, readAddress, type Hub, type HubKind, type Problem } from '@parlour/lights';
import { cleanText } from '@parlour/play';
import { Alert, Button, Choice } from '@parlour/ui';
import { useId, useRef, useState, type ComponentProps, type ReactElement, type SubmitEvent } from 'react';

const KINDS = [
  { value: 'wled', label: t`WLED` },
  { value: 'home-assistant', label: t`Home Assistant` },
] as const;

const ADDRESS_HINTS: Record<HubKind, string> = {
  wled: t`The WLED app shows it under the board’s name, like 192.168.1.40.`,
  'home-assistant': t`Where you open Home Assistant: its https address, or one like 192.168.1.9. It reaches Hue, LIFX and Zigbee lamps.`,
};

function Field({
  label,
  hint,
  ...input
}: ComponentProps<'input'> & { label: string; hint: string }): ReactElement {
  const hintId = useId();
  return (
    <div className="grid gap-1">
      <label className="caption grid gap-1">
        {label}
        <input
          className="field"
          aria-describedby={hintId}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          {...input}
        />
      </label>
      <p id={hintId} className="text-sm text-muted">
        {hint}
      </p>
    </div>
  );
}

function readHub({ kind, address, token }: Hub): Hub {
  const hub = {
    kind,
    address: readAddress(kind, address),
    token: kind === 'wled' ? '' : cleanText(token).replace(/\s/g, ''),
  };
  if (kind !== 'wled' && hub.token === '') throw new LightsError({ code: 'no-token' });
  return hub;
}

function takeFocus(question: HTMLElement | null): void {
  question?.focus();
  question?.parentElement?.scrollIntoView({ block: 'nearest' });
}

/** Stands between a token and a line that is not encrypted. */
function Question({ hub, problem, onYes }: { hub: Hub; problem: Problem; onYes(): void }): ReactElement {
  return (
    <div className="grid gap-3 rounded-xl border-2 border-brass p-3 text-sm wrap-anywhere">
      <p ref={takeFocus} tabIndex={-1} className="outline-none">
        {describeProblem(problem)}
      </p>
      {isClaimable(hub) && (
        <p className="text-muted">
          {t`Any device can take that name, so Parlour asks again each time you come back. It asks only once about a numeric address.`}
        </p>
      )}
      <Button look="primary" onClick={onYes}>{t`It is mine: send the token`}</Button>
    </div>
  );
}

interface HubFormProps {
  /** The one being tried, or else the saved one. */
  hub: Hub | null;
  /** Why the last attempt failed. */
  problem?: Problem;
  onConnect(hub: Hub): void;
}

export function HubForm({ hub, problem, onConnect }: HubFormProps): ReactElement {
  const [typed, setTyped] = useState<Hub>(hub ?? { kind: 'wled', address: '', token: '' });
  const [refusal, setRefusal] = useState<Problem>();
  const [isEdited, setEdited] = useState(false);
  const connect = useRef<HTMLButtonElement>(null);
  const isAsking = problem?.code === 'unconfirmed';
  const fault = refusal ?? (isAsking ? undefined : problem);

  function confirm(asked: Hub): void {
    connect.current?.focus();
    onConnect({ ...asked, confirmedAt: Date.now() });
  }

  function edit(change: Partial<Hub>): void {
    setTyped({ ...typed, ...change });
    setEdited(true);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const next = readHub(typed);
      onConnect(next.address === hub?.address ? { ...next, confirmedAt: hub.confirmedAt } : next);
      setEdited(false);
      setRefusal(undefined);
    } catch (error) {
      if (!(error instanceof LightsError)) throw error;
      setRefusal(error.problem);
    }
  }

  // The fields have no names, so no browser can put the token in an address.
  return (
    <form aria-label={t`Connection`} className="card grid content-start gap-4 p-5" onSubmit={submit}>
      <h2 className="font-display text-xl">{t`Connect`}</h2>
      <Choice<HubKind>
        label={t`Kind of lights`}
        value={typed.kind}
        options={KINDS}
        onChange={(kind) => edit({ kind })}
      />
      <Field
        label={t`Address`}
        hint={ADDRESS_HINTS[typed.kind]}
        inputMode="url"
        value={typed.address}
        onChange={({ target }) => edit({ address: target.value })}
      />
      {typed.kind === 'home-assistant' && (
        <Field
          label={t`Access token`}
          hint={t`Make a long-lived one under Security in your Home Assistant profile. It is kept in this browser, and sent only to the address above.`}
          type="password"
          value={typed.token}
          onChange={({ target }) => edit({ token: target.value })}
        />
      )}
      {fault && <Alert>{describeProblem(fault)}</Alert>}
      {isAsking && hub && !isEdited && <Question hub={hub} problem={problem} onYes={() => confirm(hub)} />}
      <Button ref={connect} type="submit" look={isAsking && !isEdited ? 'plain' : 'primary'}>
        {t`Connect`}
      </Button>
    </form>
  );
}
