import { t } from '@lingui/core/macro';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { announce } from '../feedback/announce.ts';
import type { Handlers } from '../keys/keymap.ts';
import { lazyPart, preloadParts } from '../lazyPart.tsx';
import { Dialog } from '../primitives/Dialog.tsx';
import { changeSettings, settings } from '../settings.ts';
import { useTheme } from '../theme.ts';

/** Long enough for the first paint to have the processor to itself. */
const PRELOAD_AFTER_MS = 150;

function toggleMute(): void {
  const muted = !settings.read().muted;
  changeSettings({ muted });
  announce(muted ? t`Sound off.` : t`Sound on.`, { sound: 'mark', spokenOnly: true });
}

/** The commands that every page has. Their sheets are fetched before they are wanted. */
export function useSiteHandlers(openSheet: (sheet: 'help' | 'commands') => void): Handlers {
  useEffect(() => {
    const timer = setTimeout(preloadParts, PRELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return {
    mute: toggleMute,
    theme: useTheme().toggleTheme,
    help: () => openSheet('help'),
    commands: () => openSheet('commands'),
  };
}

const KeyHelp = lazyPart(() => import('./KeyHelp.tsx'));

interface HelpSheetProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A page's rules, and the keys that work in it now. */
export function HelpSheet({ title, onClose, children }: HelpSheetProps): ReactElement {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="grid gap-4">
        <div className="prose">{children}</div>
        <KeyHelp onClose={onClose} />
      </div>
    </Dialog>
  );
}
