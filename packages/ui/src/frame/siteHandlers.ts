import { announce } from '../feedback/announce.ts';
import type { Handlers } from '../keys/keymap.ts';
import { changeSettings, settings } from '../settings.ts';
import { useTheme } from '../theme.ts';

function toggleMute(): void {
  const muted = !settings.read().muted;
  changeSettings({ muted });
  announce(muted ? 'Sound off.' : 'Sound on.', { sound: 'mark', spokenOnly: true });
}

/** The commands that every page has. */
export function useSiteHandlers(openSheet: (sheet: 'help' | 'commands') => void): Handlers {
  return {
    mute: toggleMute,
    theme: useTheme().toggleTheme,
    help: () => openSheet('help'),
    commands: () => openSheet('commands'),
  };
}
