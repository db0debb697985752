// Runs while the large scripts are still on their way, and starts them once the page has its language.
import { t } from '@lingui/core/macro';
import { languageAmong } from '@parlour/play/language';
import { settleLanguage } from '@parlour/ui/language';

import './styles.css';

/** The prefix of the first player's keys, as in players.ts. */
const first = `parlour ${new URL(import.meta.env.DEV ? '/' : '..', import.meta.url).pathname}`;
const shelf = (): string => sessionStorage[`${first} playing`] ?? localStorage[`${first} playing`] ?? first;

/** A link's language lasts for its tab, unless the player has chosen one. */
function wantedLanguage(): string {
  const asked = languageAmong([new URLSearchParams(location.search).get('lang')]);
  const kept: (string | undefined)[] = [];
  try {
    kept.push(localStorage[`${shelf()} language`], sessionStorage[`${first} language`]);
    if (asked) sessionStorage[`${first} language`] = asked;
  } catch {
    // Storage is blocked.
  }
  return languageAmong([asked, ...kept, ...navigator.languages]) ?? 'en';
}

/** A daily or a linked board will need the game's solver, or else a month of stored dailies. Its HTML names both. */
function fetchAhead(): void {
  if (!/[?&](daily|board)=/.test(location.search)) return;
  const month = /[?&]daily=(\d{4}-\d\d)/.exec(location.search)?.[1];
  const stored = document.querySelector<HTMLLinkElement>(`link[data-month="${month}"]`);
  for (const { href } of stored ? [stored] : document.querySelectorAll<HTMLLinkElement>('link[rel=x-solver]'))
    fetch(href)
      .then((response) => response.blob())
      .catch(() => {});
}

/** A browser sets each of these up on first use, which takes a slow phone a tenth of a second. */
function warmUp(): void {
  Reflect.has(document.body.style, 'animation');
  new Intl.ListFormat('en-GB').format([]);
}

/** What is drawn before the app runs would otherwise wear the device's theme and text size, and then flash to those chosen. */
function wearLook(): void {
  try {
    document.documentElement.style.fontSize = localStorage[`${shelf()} text size`] ?? '';
    // The keys are theme.ts's. The last is the first release's, until its records have moved.
    document.documentElement.dataset.theme =
      localStorage[`${shelf()} theme`] ?? JSON.parse(localStorage['parlour:settings']).data.theme;
  } catch {
    // None is chosen, or none can be read.
  }
}

/** The first key is persist.ts's, and the others are the first release's. */
function isReturning(): boolean {
  try {
    return Object.keys(localStorage).some(
      (key) => key === `${shelf()} returning` || key.startsWith('parlour:'),
    );
  } catch {
    return false;
  }
}

/** Home can be seen before it is alive. As the live page takes the focus, it is given the link and the keys in hand. */
function handOver(still: HTMLElement): void {
  const listening = new AbortController();
  const keys: KeyboardEvent[] = [];
  let focused = document.activeElement;

  function follow(): void {
    if (still.isConnected) return void (focused = document.activeElement);
    listening.abort();
    const address = focused instanceof HTMLAnchorElement && focused.href;
    [...document.links].find(({ href }) => href === address)?.focus({ preventScroll: true });
    // Once a key has opened a game, the rest were not meant for Home.
    const home = location.href;
    for (const key of keys) if (location.href === home) dispatchEvent(new KeyboardEvent('keydown', key));
  }

  addEventListener('keydown', (key) => void keys.push(key), listening);
  addEventListener('focusin', follow, listening);
}

function sayNotLoaded(error: unknown): void {
  const textContent = t`Part of the game could not be loaded; reload to try again.`;
  const alert = Object.assign(document.createElement('p'), {
    role: 'alert',
    className: 'p-6 text-xl',
    textContent,
  });
  document.getElementById('loading')?.replaceChildren(alert);
  reportError(error);
}

wearLook();
fetchAhead();
if (document.activeElement === document.body)
  document.querySelector<HTMLElement>('#loading [tabindex]')?.focus();
const language = wantedLanguage();
const game = document.querySelector<HTMLElement>('link[rel=x-words]')?.dataset.game;
const still = document.getElementById('still');
// What the build wrote is a newcomer's, in English.
if (language !== 'en' || isReturning()) still?.remove();
if (language !== 'en') {
  document.querySelector('#loading [aria-label]')?.setAttribute('aria-label', 'Parlour');
  document.title = 'Parlour';
}
settleLanguage(language, game)
  .then(async () => (await import('./main.tsx')).started)
  .catch(sayNotLoaded);
if (still) {
  handOver(still);
  // Home's first frame waits for this script.
  requestAnimationFrame(() => setTimeout(warmUp));
} else warmUp();
