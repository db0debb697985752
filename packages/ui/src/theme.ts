import { t } from '@lingui/core/macro';
import { announce } from './feedback/announce.ts';
import { changeSettings, settings } from './settings.ts';
import { useMedia, useStore } from './watch.ts';

/** Keeps `<html data-theme>` in step with the setting, for as long as the page lives. */
export function followTheme(): void {
  const apply = (): void => {
    document.documentElement.dataset.theme = settings.read().theme;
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
