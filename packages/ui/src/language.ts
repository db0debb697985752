// English is in the code. Another language is a catalogue for the site, and one for each game.
import { i18n, LANGUAGES } from '@parlour/play/language';

/** Resolved at once, as the router changes what a relative address means. Only a build has it. */
const folder = globalThis.document?.querySelector<HTMLLinkElement>('link[rel=x-words]')?.href;

let language = 'en';
const loading = new Map<string, Promise<void>>();

const localeOf = (code: string): string => LANGUAGES[code].locale ?? code;

export const pageLanguage = (): string => language;

/** Code may word its messages as it loads, so a game's words are awaited before any of it is imported. */
export function loadWords(part: string, code = language): Promise<void> {
  if (code === 'en') return Promise.resolve();
  const address = `${folder}${code}/${part}.json`;
  const loaded =
    loading.get(address) ??
    fetch(address)
      .then((response) => response.json())
      .then((messages) => i18n.load(localeOf(code), messages));
  loading.set(address, loaded);
  loaded.catch(() => loading.delete(address));
  return loaded;
}

/** Called once, before the site's code runs. A language whose words cannot be had leaves the page in English. */
export async function settleLanguage(code: string, game?: string): Promise<void> {
  if (code === 'en' || !folder) return;
  try {
    await Promise.all(['site', ...(game ? [game] : [])].map((part) => loadWords(part, code)));
  } catch {
    return;
  }
  language = code;
  i18n.activate(localeOf(code));
  i18n.on('missing', ({ id }) =>
    console.error(new Error(`The message ${id} was said before its words had come.`)),
  );
  Object.assign(document.documentElement, { lang: code, dir: LANGUAGES[code].dir ?? 'ltr' });
}
