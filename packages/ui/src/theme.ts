import { t } from '@lingui/core/macro';
import { playerHere } from '@parlour/play/storage';
import { announce } from './feedback/announce.ts';
import { changeSettings, settings } from './settings.ts';
import { useMedia, useStore } from './watch.ts';

/** Keeps the theme and text size of `<html>` in step with the settings, for as long as the page lives. */
export function followTheme(): void {
  const apply = (): void => {
    const { theme, textSize } = settings.read();
    document.documentElement.style.fontSize = textSize === 100 ? '' : `${textSize}%`;
    document.documentElement.dataset.theme = theme;
    try {
      // The next page needs it before IndexedDB can open.
      const key = `${playerHere().shelf} theme`;
      if (theme === 'system') localStorage.removeItem(key);
      else localStorage.setItem(key, theme);
    } catch {
      // That page starts in the device's theme.
    }
  };
  apply();
  settings.subscribe(apply);
}

export function useTheme(): { isDark: boolean; toggleTheme(): void } {
  const { theme } = useStore(settings);
  const prefersDark = useMedia('(prefers-color-scheme: dark)');
  const isDark = theme === 'system' ? prefersDark : theme === 'dark';
  return {
    isDark,
    toggleTheme() {
      changeSettings({ theme: isDark ? 'light' : 'dark' });
      announce(isDark ? t`Light theme.` : t`Dark theme.`, { spokenOnly: true });
    },
  };
}
