import { t } from '@lingui/core/macro';
import { describeProblem } from '@parlour/lights/words';
import { LightsError, readAddress, type Hub, type HubKind, type Problem } from '@parlour/lights';
import { cleanText } from '@parlour/play';
import { Alert, Button, Choice } from '@parlour/ui';
import { useId, useState, type ComponentProps, type ReactElement, type SubmitEvent } from 'react';

const KINDS = [
  { value: 'wled', label: 'WLED' },
  { value: 'home-assistant', label: t`Home Assistant` },
] as const;

const ADDRESS_HINTS: Record<HubKind, string> = {
  wled: t`The WLED app shows it under the board’s name, like 192.168.1.40.`,
  'home-assistant': t`Where you open Home Assistant, like homeassistant.local:8123. It reaches Hue, LIFX and Zigbee lamps.`,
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

interface HubFormProps {
  saved: Hub | null;
  /** Why the last attempt failed. */
  problem?: Problem;
  onConnect(hub: Hub): void;
}

export function HubForm({ saved, problem, onConnect }: HubFormProps): ReactElement {
  const [typed, setTyped] = useState<Hub>(saved ?? { kind: 'wled', address: '', token: '' });
  const [refusal, setRefusal] = useState<Problem>();
  const fault = refusal ?? problem;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      onConnect(readHub(typed));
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
        onChange={(kind) => setTyped({ ...typed, kind })}
      />
      <Field
        label={t`Address`}
        hint={ADDRESS_HINTS[typed.kind]}
        inputMode="url"
        value={typed.address}
        onChange={({ target }) => setTyped({ ...typed, address: target.value })}
      />
      {typed.kind === 'home-assistant' && (
        <Field
          label={t`Access token`}
          hint="Make a long-lived one under Security in your Home Assistant profile. It is kept in this browser, and sent only to the address above."
          type="password"
          value={typed.token}
          onChange={({ target }) => setTyped({ ...typed, token: target.value })}
        />
      )}
      {fault && <Alert>{describeProblem(fault)}</Alert>}
      <Button type="submit" look="primary">
        {t`Connect`}
      </Button>
    </form>
  );
}
