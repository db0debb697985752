import { t } from '@lingui/core/macro';

import { cleanWords } from '@parlour/play';
import { Alert, Button } from '@parlour/ui';
import { useEffect, useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { MAX_NAME_LENGTH, MAX_PLAYERS } from '../../rules/index.ts';
import { options } from '../records.ts';
import { usePlay } from '../usePlay.ts';

function faultOf(names: readonly string[]): string | undefined {
  if (names.length < 2) return t`Name at least two players.`;
  if (names.some((name) => name.length > MAX_NAME_LENGTH))
    return t`A name has at most ${MAX_NAME_LENGTH} letters.`;
  const twin = names.find(
    (name, seat) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < seat,
  );
  return twin && t`Two players are called ${twin}. Give them different names.`;
}

export function PlayersForm({ isDuel, onDone }: { isDuel: boolean; onDone(): void }): ReactElement {
  const [typed, setTyped] = useState(() =>
    Array.from({ length: MAX_PLAYERS }, (_, seat) => options.read().names[seat] ?? ''),
  );
  const [fault, setFault] = useState<string>();
  const { changeOptions } = usePlay();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('input')?.focus(), []);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const names = typed.map((name) => cleanWords(name).trim()).filter(Boolean);
    const found = faultOf(names);
    if (found) return setFault(found);
    changeOptions({ names });
    onDone();
  }

  return (
    <form ref={form} className="grid gap-3" onSubmit={save}>
      <p className="text-sm text-muted">
        {isDuel ? t`The first two fight the duel.` : t`Two to four can play.`} {t`Leave a spare seat empty.`}
      </p>
      {typed.map((name, seat) => (
        <label key={seat} className="caption grid gap-1">
          {t`Player ${seat + 1}`}
          <input
            className="field"
            value={name}
            maxLength={MAX_NAME_LENGTH}
            autoComplete="off"
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped(typed.with(seat, target.value))}
          />
        </label>
      ))}
      {fault && <Alert>{fault}</Alert>}
      <Button type="submit" look="primary">
        {t`Save players`}
      </Button>
    </form>
  );
}
