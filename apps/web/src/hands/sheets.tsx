// A browser's own pickers and keyboards hear neither a gamepad nor a scan, so these stand in for them.
import { t } from '@lingui/core/macro';
import { Button, Dialog } from '@parlour/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** Opens a dialog over anything, and gives its answer once it has gone: nothing if it was closed. */
function ask<Answer>(
  title: string,
  body: (answer: (value: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  const host = document.body.appendChild(document.createElement('div'));
  const root = createRoot(host);
  return new Promise((resolve) => {
    function answer(value?: Answer): void {
      root.unmount();
      host.remove();
      // After the dialog has handed the focus back.
      queueMicrotask(() => resolve(value));
    }
    flushSync(() =>
      root.render(
        <Dialog small focusAtOnce title={title} onClose={() => answer()}>
          {body(answer)}
        </Dialog>,
      ),
    );
  });
}

export const askWhich = <Option extends { label: string }>(
  title: string,
  options: Option[],
  chosen = 0,
): Promise<Option | undefined> =>
  ask<Option>(title, (answer) => (
    <div className="grid gap-2">
      {options.map((option, at) => (
        <Button key={at} data-autofocus={at === chosen || undefined} onClick={() => answer(option)}>
          {option.label}
        </Button>
      ))}
    </div>
  ));

const DIGITS = '1234567890-';
/** Codes and addresses need these, whatever the language. */
const LATIN = `abcdefghijklmnopqrstuvwxyz${DIGITS}.:/`;
const ALPHABET = t({
  message: 'abcdefghijklmnopqrstuvwxyz',
  comment: 'The letters of an on-screen keyboard, in lower case.',
});

type TextField = HTMLInputElement | HTMLTextAreaElement;

function Letters({ field, onDone }: { field: TextField; onDone(text: string): void }): ReactElement {
  const [text, setText] = useState(field.value);
  const [isCapital, setCapital] = useState(false);
  const isFigures = ['number', 'date'].includes(field.type);
  const signs = [...new Set(isFigures ? DIGITS : ALPHABET + LATIN)].map((sign) =>
    isCapital ? sign.toUpperCase() : sign,
  );
  const type = (sign: string): void =>
    setText((typed) => (typed.length === field.maxLength ? typed : typed + sign));
  return (
    <div className="grid grid-cols-1 gap-2">
      <p className="field whitespace-pre-wrap wrap-anywhere" aria-live="polite" dir="auto">
        {field.type === 'password' ? '•'.repeat(text.length) : text}
      </p>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(max(44px,2rem),1fr))] gap-1">
        {signs.map((sign, at) => (
          <Button key={at} data-autofocus={at === 0 || undefined} onClick={() => type(sign)}>
            {sign}
          </Button>
        ))}
      </div>
      <div className="flex flex-wrap gap-1 *:flex-auto">
        {!isFigures && <Button onClick={() => type(' ')}>{t`Space`}</Button>}
        {!isFigures && (
          <Button aria-pressed={isCapital} onClick={() => setCapital(!isCapital)}>{t`Capitals`}</Button>
        )}
        <Button onClick={() => setText((typed) => typed.replace(/.$/su, ''))}>
          {t({ message: 'Delete', context: 'the last letter typed' })}
        </Button>
        <Button look="primary" onClick={() => onDone(text)}>{t`Done`}</Button>
      </div>
    </div>
  );
}

export const askText = (title: string, field: TextField): Promise<string | undefined> =>
  ask<string>(title, (answer) => <Letters field={field} onDone={answer} />);
