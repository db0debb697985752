import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from '../watch.ts';
import { forgetMessages, messages, type Message } from './announce.ts';

function Line({ message }: { message: Message }): ReactElement {
  const { serial, text, aside, heard, isRefusal, isWin } = message;
  // Some screen readers skip text equal to the last, even in a new node; a space makes it differ.
  const end = serial % 2 ? '' : '\u00a0';
  if (text === undefined || isWin)
    return <span className="sr-only">{(heard ?? text ?? '') + (aside ?? '') + end}</span>;
  return (
    <p className="message" data-refusal={isRefusal || undefined}>
      {heard ? <span aria-hidden="true">{text}</span> : text + end}
      {(heard || aside) && <span className="sr-only">{`\u00a0${heard ?? ''}${aside ?? ''}${end}`}</span>}
    </p>
  );
}

/** The page's one polite live region, which is also its visible message line. It never holds two messages. */
export function Announcer({ className }: { className: string }): ReactElement {
  const { live, shown } = useStore(messages);
  useEffect(() => forgetMessages, []);
  return (
    <div className={className}>
      {shown && shown !== live && <Line key={shown.serial} message={{ ...shown, aside: undefined }} />}
      <div role="status" aria-live="polite" aria-atomic="false">
        {live && <Line key={live.serial} message={live} />}
      </div>
    </div>
  );
}

/** What is said while a dialog is open, since the page's own line is then out of sight and hearing. */
export function DialogAnnouncer(): ReactElement {
  const { live } = useStore(messages);
  const [before] = useState(live?.serial ?? 0);
  return (
    <div aria-live="polite" className="toast">
      {live && live.serial > before && <Line key={live.serial} message={live} />}
    </div>
  );
}
