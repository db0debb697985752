// Gives every page an HTML file of its own, so that any static host can serve a deep link.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { PageEntry } from '@parlour/ui';
import type { Manifest } from 'vite';
import { catalogue } from '../src/catalogue.ts';
import { notFoundPage, pages, titleOf } from '../src/pages.ts';
import { sourcesOfPages } from './page-sources.ts';

const template = readFileSync('dist/index.html', 'utf8');
const manifest: Manifest = JSON.parse(readFileSync('dist/.vite/manifest.json', 'utf8'));
const sources = await sourcesOfPages(manifest);

/** The site's path, where it is known in advance. Without it, pages link relatively. */
const fixedBase = process.env.PARLOUR_BASE?.replace(/\/?$/, '/');

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * A screen reader chooses its mode as a page finishes loading, which is before the board is there. With
 * focus on a widget it passes keys on; otherwise it reads the page out, and keeps the board's keys for itself.
 */
const HOLDS_FOCUS = 'role="progressbar" aria-label="Opening the game" tabindex="-1" autofocus';

const isGame = (page: PageEntry): boolean => catalogue.some((game) => game.pages.includes(page));

function filesNeededBy(source: string, files = new Set<string>()): Set<string> {
  const { file, css = [], imports = [] } = manifest[source];
  if (files.has(file)) return files;
  files.add(file);
  for (const imported of imports) filesNeededBy(imported, files);
  for (const sheet of css) files.add(sheet);
  return files;
}

function linkTo(file: string): string {
  if (file.endsWith('.js')) return `<link rel="modulepreload" crossorigin href="./${file}">`;
  if (file.endsWith('.css')) return `<link rel="stylesheet" crossorigin href="./${file}">`;
  return `<link rel="preload" as="font" crossorigin href="./${file}">`;
}

function write(
  file: string,
  page: PageEntry,
  base = fixedBase ?? ('../'.repeat(file.split('/').length - 1) || './'),
): void {
  const fonts = Object.values(manifest)
    .map((chunk) => chunk.file)
    .filter((name) => name.endsWith('.woff2'));
  const early = [...filesNeededBy(sources[page.path]), ...fonts].filter((name) => !template.includes(name));
  const html = template
    .replace(/<title>.*<\/title>/, () => `<title>${escaped(titleOf(page))}</title>`)
    .replace(
      'name="description" content=""',
      () => `name="description" content="${escaped(page.description)}"`,
    )
    .replace('class="outline-none"', (held) => `${held} ${isGame(page) ? HOLDS_FOCUS : ''}`)
    .replace('</head>', () => `${early.map(linkTo).join('\n')}\n</head>`)
    .replaceAll('="./', `="${base}`);
  mkdirSync(dirname(`dist/${file}`), { recursive: true });
  writeFileSync(`dist/${file}`, html);
}

for (const page of pages) {
  // Some hosts answer /queener with queener.html; others redirect to /queener/.
  if (page.path !== '/') write(`${page.path.slice(1)}.html`, page);
  write(`${page.path}/index.html`.replace(/^\/+/, ''), page);
}
// It is served at any depth, so relative links cannot work.
write('404.html', notFoundPage, fixedBase ?? '/');
rmSync('dist/.vite', { recursive: true });
