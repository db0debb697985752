import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromiumLaunch, findProgram } from '../scripts/browser.ts';
import { waitUntil, type Desktop } from './desktop.ts';

/** A player who has keys and Orca's speech, and nothing else. */
export interface Listener {
  /** Presses keys, and waits until what is said from then on matches. */
  hear(words: RegExp, ...keys: string[]): Promise<RegExpExecArray>;
  /** What has been said since the last keys, once Orca has fallen quiet. */
  rest(): Promise<string>;
  close(): void;
}

/** They keep a new profile from showing its welcome pages, and from calling out. */
const FIREFOX_SETTINGS = {
  'accessibility.force_disabled': -1,
  'browser.aboutwelcome.enabled': false,
  'browser.newtab.preload': false,
  'browser.preonboarding.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'termsofuse.bypassNotification': true,
};

export const BROWSERS = {
  firefox(profile: string, url: string): string[] {
    const lines = Object.entries(FIREFOX_SETTINGS).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
    );
    writeFileSync(join(profile, 'user.js'), lines.join('\n'));
    return [
      findProgram('FIREFOX_PATH', ['firefox', 'firefox-esr']),
      '--kiosk',
      '--no-remote',
      '--profile',
      profile,
      url,
    ];
  },
  chromium(profile: string, url: string): string[] {
    const { executablePath, args } = chromiumLaunch();
    const offline = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
    return [
      executablePath,
      ...args,
      offline,
      '--force-renderer-accessibility',
      '--test-type',
      `--user-data-dir=${profile}`,
      url,
    ];
  },
};

export function openListener(desktop: Desktop, browser: keyof typeof BROWSERS, url: string): Listener {
  let from = desktop.said().length;
  const since = (): string => desktop.said().slice(from).join(' | ');
  const [program, ...args] = BROWSERS[browser](mkdtempSync(join(desktop.home, 'profile-')), url);
  const { pid } = desktop.start(program, ...args);

  return {
    async hear(words, ...keys) {
      if (keys.length > 0) {
        from = desktop.said().length;
        desktop.press(...keys);
      }
      await waitUntil(
        () =>
          `After ${keys.join(' ') || 'waiting'}, expected ${words} but heard: ${since().slice(-600) || 'nothing'}`,
        () => words.test(since()),
      );
      return words.exec(since()) as RegExpExecArray;
    },
    async rest() {
      for (let before; before !== since(); await pause(1200)) before = since();
      return since();
    },
    close: () => void (pid && process.kill(-pid, 'SIGKILL')),
  };
}
