import { t } from '@lingui/core/macro';
import { COLON } from '@parlour/play/words';
import { memo, useEffect, useRef, type ReactElement } from 'react';
import { messages } from '../feedback/announce.ts';
import { focusGameArea } from './focus.ts';

/** A part of the board in words: a row, a region, the buildings of one kind. */
export interface BoardSection {
  heading: string;
  text: string;
}

export const BOARD_TEXT_ID = 'board-text';

/** It is rewritten once the keys rest, so that no move waits for it. */
const REST_MS = 500;

export const readAloud = (sections: BoardSection[]): string =>
  sections.map(({ heading, text }) => `${heading}${COLON}${text}`).join(' ');

/** Only the lines that have changed are touched, so that a reader keeps their place. */
function write(into: HTMLElement | null, sections: BoardSection[]): void {
  const lines = sections.flatMap(({ heading, text }) => [heading, text]);
  lines.forEach((line, at) => {
    const element = into?.children[at] ?? into?.appendChild(document.createElement(at % 2 ? 'p' : 'h3'));
    if (element && element.textContent !== line) element.textContent = line;
  });
  while (into && into.children.length > lines.length) into.lastChild?.remove();
}

/** The board as headed text, for a screen reader's own keys. It is seen only while it has the focus. */
export const BoardText = memo(function BoardText({ describe }: { describe(): BoardSection[] }): ReactElement {
  const body = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function rewriteSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        timer = undefined;
        write(body.current, describe());
      }, REST_MS);
    }
    const putOff = (): void => void (timer && rewriteSoon());
    // A clock or another tab changes the board without a word, and may never rest.
    const watcher = new MutationObserver(() => timer ?? rewriteSoon());
    const page = body.current?.closest('main') as HTMLElement;
    watcher.observe(page, { subtree: true, characterData: true, attributeFilter: ['aria-label'] });
    page.addEventListener('keydown', putOff);
    rewriteSoon();
    const stop = messages.subscribe(rewriteSoon);
    return () => {
      stop();
      watcher.disconnect();
      page.removeEventListener('keydown', putOff);
      clearTimeout(timer);
    };
  }, [describe]);

  /* oxlint-disable jsx-a11y/no-noninteractive-element-interactions -- Escape is only a shorter way to its button */
  return (
    <section
      aria-labelledby={BOARD_TEXT_ID}
      className="board-text"
      onKeyDown={({ key }) => key === 'Escape' && focusGameArea()}
    >
      <h2 id={BOARD_TEXT_ID} tabIndex={-1} onFocus={() => write(body.current, describe())}>
        {t`The board as text`}
      </h2>
      <div ref={body} />
      <button type="button" tabIndex={-1} className="button button-plain" onClick={focusGameArea}>
        {t`Back to the board`}
      </button>
    </section>
  );
});
