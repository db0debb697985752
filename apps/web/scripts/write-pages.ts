// Gives every page an HTML file of its own, so that any static host can serve a deep link.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { GameEntry, PageEntry } from '@parlour/ui';
import type { Manifest, ManifestChunk } from 'vite';
import { catalogue } from '../src/catalogue.ts';
import { notFoundPage, pages, titleOf } from '../src/pages.ts';
import { sourcesOfPages, stillHome } from './sources.ts';
import { writeWords } from './write-words.ts';

const template = readFileSync('dist/index.html', 'utf8');
const manifest: Manifest = JSON.parse(readFileSync('dist/.vite/manifest.json', 'utf8'));
const sources = await sourcesOfPages(manifest);

/** The site's path, where it is known in advance. Without it, pages link relatively. */
const fixedBase = process.env.PARLOUR_BASE?.replace(/\/?$/, '/');

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * A screen reader chooses its mode as a page finishes loading, which is before the board is there. With
 * focus on a widget it passes keys on; otherwise it reads the page out, and keeps the board's keys for itself.
 * early.ts gives it the focus: WebKit may act on `autofocus` so late that it takes the keys from the board.
 */
const HOLDS_FOCUS = 'role="progressbar" aria-label="Opening the game" tabindex="-1"';

const gameOf = (page: PageEntry): GameEntry | undefined =>
  catalogue.find((game) => game.pages.includes(page));

/** The chunks of these sources, and all that those import. */
function chunksOf(keys: string[]): ManifestChunk[] {
  const found = new Set(keys);
  for (const key of found) for (const imported of manifest[key].imports ?? []) found.add(imported);
  return [...found].map((key) => manifest[key]);
}

const named = (chunk: string): string[] =>
  Object.values(manifest).flatMap(({ name, file }) => (name === chunk ? file : []));

function linkTo(file: string): string {
  if (file.endsWith('.js')) return `<link rel="modulepreload" crossorigin href="./${file}">`;
  if (file.endsWith('.css')) return `<link rel="stylesheet" crossorigin href="./${file}">`;
  return `<link rel="preload" as="font" crossorigin href="./${file}">`;
}

/** For `src/early.ts`, which fetches them only where the address needs a solver. */
function solverLinks(chunks: ManifestChunk[]): string[] {
  const workers = chunks
    .flatMap(({ assets = [] }) => assets)
    .filter((file) => file.includes('/solver.worker'));
  return workers.length === 0
    ? []
    : [...workers, ...named('comlink')].map((file) => `<link rel="x-solver" href="./${file}">`);
}

/** For `src/early.ts` too: the months of dailies that a game has stored. */
const monthLinks = ({ id }: GameEntry): string[] =>
  Object.entries(manifest).flatMap(([key, { file }]) => {
    const month = RegExp(`/${id}/.*/dailies/([\\d-]+)\\.txt`).exec(key)?.[1];
    return month ? `<link rel="x-dailies" href="./${file}" data-month="${month}">` : [];
  });

/** The Content-Security-Policy forbids `style` attributes in HTML, so they move to a sheet. */
function withStyleSheet(markup: string): { markup: string; sheet: string } {
  const styles: string[] = [];
  const bare = markup.replace(
    / style="([^"]*)"/g,
    (_, style: string) => ` data-style="${styles.push(style)}"`,
  );
  const css = styles.map((style, at) => `[data-style="${at + 1}"]{${style}}`).join('');
  const sheet = `assets/still-${createHash('sha256').update(css).digest('hex').slice(0, 8)}.css`;
  writeFileSync(`dist/${sheet}`, css);
  return { markup: bare, sheet };
}

const home = withStyleSheet(await stillHome());

const SHELL = 'src/main.tsx';
const siteKeys = Object.keys(manifest).filter((key) => /^src\/|\/card\.tsx$/.test(key));
const words = await writeWords(
  catalogue.map(({ id }) => id),
  chunksOf([...siteKeys, ...sources['/']]).map(({ file }) => file),
);

/** For `src/early.ts`, which fetches the site's words and this page's game's. */
const wordsLink = (page: PageEntry): string =>
  `<link rel="x-words" href="./${words}" data-game="${gameOf(page)?.id ?? ''}">`;

/** Home waits to paint for the theme that its first script sets. It is whole without the rest, which give way. */
const withScriptsLast = (html: string): string =>
  html
    .replace('<script type="module"', '$& blocking="render"')
    .replaceAll('<link rel="modulepreload"', '$& fetchpriority="low"');

/** The shell, the kit and the game. */
const LARGE_SCRIPTS = 3;

function headOf(page: PageEntry): string[] {
  const game = gameOf(page);
  const chunks = chunksOf([SHELL, ...sources[page.path]]);
  const sheets = chunks.flatMap(({ css = [] }) => css);
  const fonts = (manifest['index.html'].assets ?? []).filter((file) => file.includes('-latin-'));
  const scripts = chunks
    .map(({ file }) => file)
    .sort((a, b) => statSync(`dist/${b}`).size - statSync(`dist/${a}`).size);
  // A browser has six connections to a plain HTTP host, so what holds up painting or fills the line asks first.
  const first =
    page.path === '/' ? [...sheets, home.sheet, ...fonts] : [...scripts.slice(0, LARGE_SCRIPTS), ...sheets];
  const files = [...first, ...scripts, ...named('renderer')];
  return [
    ...[...new Set(files)].filter((file) => !template.includes(file)).map(linkTo),
    ...(game ? [...solverLinks(chunks), ...monthLinks(game)] : []),
    wordsLink(page),
  ];
}

function write(
  file: string,
  page: PageEntry,
  base = fixedBase ?? ('../'.repeat(file.split('/').length - 1) || './'),
): void {
  const html = template
    .replace(/<title>.*<\/title>/, () => `<title>${escaped(titleOf(page))}</title>`)
    .replace(
      'name="description" content=""',
      () => `name="description" content="${escaped(page.description)}"`,
    )
    .replace('class="outline-none"', (held) => `${held} ${gameOf(page) ? HOLDS_FOCUS : ''}`)
    .replace('</head>', () => `${headOf(page).join('\n')}\n</head>`)

    .replace('id="root">', (root) => root + (page.path === '/' ? home.markup : ''))
    .replaceAll('="./', `="${base}`);
  mkdirSync(dirname(`dist/${file}`), { recursive: true });
  writeFileSync(`dist/${file}`, page.path === '/' ? withScriptsLast(html) : html);
}

for (const page of pages) {
  // Some hosts answer /queener with queener.html; others redirect to /queener/.
  if (page.path !== '/') write(`${page.path.slice(1)}.html`, page);
  write(`${page.path}/index.html`.replace(/^\/+/, ''), page);
}
// It is served at any depth, so relative links cannot work.
write('404.html', notFoundPage, fixedBase ?? '/');
rmSync('dist/.vite', { recursive: true });
