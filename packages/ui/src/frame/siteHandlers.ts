import { useEffect } from 'react';
import { announce } from '../feedback/announce.ts';
import type { Handlers } from '../keys/keymap.ts';
import { preloadParts } from '../lazyPart.tsx';
import { changeSettings, settings } from '../settings.ts';
import { useTheme } from '../theme.ts';

/** Long enough for the first paint to have the processor to itself. */
const PRELOAD_AFTER_MS = 150;

function toggleMute(): void {
  const muted = !settings.read().muted;
  changeSettings({ muted });
  announce(muted ? 'Sound off.' : 'Sound on.', { sound: 'mark', spokenOnly: true });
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
