import { useEffect, type ReactElement } from 'react';
import { useStore } from '../useStore.ts';
import { messages, type Message } from './announce.ts';

// Some screen readers skip text equal to the last, even in a new node; a space makes it differ.
const textOf = ({ serial, text }: Message): string => (serial % 2 ? text : `${text}\u00a0`);

/** The page's one polite live region, which is also its visible message line. */
export function Announcer({ className }: { className: string }): ReactElement {
  const { shown, spoken } = useStore(messages);
  useEffect(() => () => messages.write({}), []);
  return (
    <div role="status" aria-live="polite" aria-atomic="false" className={className}>
      {shown && (
        <p key={shown.serial} data-refusal={shown.isRefusal || undefined}>
          {textOf(shown)}
        </p>
      )}
      {spoken && (
        <span key={spoken.serial} className="sr-only">
          {textOf(spoken)}
        </span>
      )}
    </div>
  );
}
