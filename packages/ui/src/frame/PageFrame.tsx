import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { CommandsDialog } from '../commands/CommandsDialog.tsx';
import { Announcer } from '../feedback/Announcer.tsx';
import { Notices } from '../feedback/Notices.tsx';
import { CommandsContext, useCommands } from '../keys/Commands.ts';
import type { Handlers, Keymap } from '../keys/keymap.ts';
import { usePageKeys } from '../keys/usePageKeys.ts';
import { HANDOVER_MS } from '../primitives/modal.ts';
import { Header, type Exit } from './Header.tsx';
import { HelpSheet, useSiteHandlers } from './siteCommands.tsx';

interface PageFrameProps {
  title: string;
  lead?: ReactNode;
  /** Null on Home, which has nowhere to go back to. */
  exit?: Exit | null;
  /** Links for the header. */
  nav?: ReactNode;
  /** The page's own keys, which work wherever the focus is. */
  keymap?: Keymap;
  handlers?: Handlers;
  /** Orca goes to a `select` as it is drawn, and passes over a heading that takes the focus in the same moment. */
  focusLate?: boolean;
  className?: string;
  children: ReactNode;
}

const NO_KEYS: Keymap = { id: 'page', title: '', bindings: [] };

/** The frame of a page without a board. Focus starts on its heading. */
export function PageFrame(props: PageFrameProps): ReactElement {
  const { title, lead, exit = { label: t`Home`, to: '/' }, nav, focusLate, className = '', children } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  const [sheet, setSheet] = useState<'help' | 'commands' | null>(null);
  const commands = useCommands(props.keymap ?? NO_KEYS, { ...useSiteHandlers(setSheet), ...props.handlers });
  usePageKeys(commands, false);
  useEffect(() => {
    const focus = (): void => heading.current?.focus({ preventScroll: true });
    if (!focusLate) return focus();
    const timer = setTimeout(() => document.activeElement === document.body && focus(), HANDOVER_MS);
    return () => clearTimeout(timer);
  }, [focusLate]);
  return (
    <CommandsContext value={commands}>
      <div className={`mx-auto min-h-dvh max-w-6xl ${className}`}>
        <Header exit={exit} isCrowded={Boolean(exit && nav)}>
          <div className="flex min-w-0 flex-1 flex-wrap items-center justify-end">{nav}</div>
        </Header>
        <main className="px-[min(1rem,4vw)] pb-12 wrap-break-word sm:px-6">
          <h1
            ref={heading}
            tabIndex={-1}
            className="font-display text-[min(1.875rem,12vw)]/tight outline-none sm:text-4xl"
          >
            {title}
          </h1>
          {lead && <p className="mt-2 max-w-3xl text-muted sm:text-lg">{lead}</p>}
          <div className="mt-4 sm:mt-6">{children}</div>
          <Announcer className="toast" />
          <Notices />
        </main>
      </div>
      {sheet === 'help' && (
        <HelpSheet title={t`Help`} onClose={() => setSheet(null)}>
          <p>
            {t`Commands finds any game, level, daily or setting from any page. Inside a game, Help has its rules and its own keys.`}
          </p>
        </HelpSheet>
      )}
      {sheet === 'commands' && <CommandsDialog onClose={() => setSheet(null)} />}
    </CommandsContext>
  );
}
