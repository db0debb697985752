import { t } from '@lingui/core/macro';
import { noteForNextPage } from '@parlour/play/storage';
import { announce } from './feedback/announce.ts';
import { changeSettings, settings } from './settings.ts';
import { useMedia, useStore } from './watch.ts';

/** Keeps the theme and text size of `<html>` in step with the settings, for as long as the page lives. */
export function followTheme(): void {
  const apply = (): void => {
    const { theme, textSize } = settings.read();
    const size = textSize === 100 ? '' : `${textSize}%`;
    document.documentElement.style.fontSize = size;
    document.documentElement.dataset.theme = theme;
    noteForNextPage('theme', theme === 'system' ? '' : theme);
    noteForNextPage('text size', size);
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
