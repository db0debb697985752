// Readers of the flags that name a site.
import { BadInput } from '../terminal.ts';

function readSite(flag: string, text: string, example: string): URL {
  const url = /^https?:\/\/\S+$/i.test(text.trim()) && URL.canParse(text) ? new URL(text) : undefined;
  // Anything else in a host would be read as more of the Content-Security-Policy.
  const isPlain = url && /^(\*\.)?[\w.-]+$|^\[[\da-f:]+\]$/.test(url.hostname);
  if (isPlain && !url.username && !url.password && !url.search && !url.hash) return url;
  throw new BadInput('bad-flag', `${flag} must be an address like ${example}, not ${JSON.stringify(text)}.`);
}

/** With no slash at the end. */
export const readPublicUrl = (text: string): string =>
  readSite('--public-url', text, 'https://example.org/parlour').href.replace(/\/+$/, '');

/** Adds to those named so far. A browser goes by the origin alone, so a path would allow more than it seems to. */
export function readEmbedders(text: string, earlier: string[] = []): string[] {
  const origins = text.split(/\s*[,\s]\s*(?=\S)/).map((each) => {
    const { origin, pathname } = readSite('--allow-embed', each, 'https://school.example.org');
    if (pathname === '/') return origin;
    throw new BadInput(
      'bad-flag',
      `--allow-embed takes a whole site, such as ${origin}, and not one of its pages.`,
    );
  });
  return [...earlier, ...origins];
}
