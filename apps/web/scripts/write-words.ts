// Compiles each language's catalogues: one for each game, and one for all that runs without a game's.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { LANGUAGES } from '@parlour/play/language';
import { readWordings } from '../../../tooling/catalogues.ts';

/** Sizes, dates and sample codes, whose parts a right-to-left sentence would put in the other order. */
const FIGURES = /(?:\{\w+\}|#|\d+)×(?:\{\w+\}|#|\d+)?|\d{4}-\d\d-\d\d|7KQ2 M9XD|[−+]\d+/g;

/** `siteScripts` run whichever games have loaded. Gives the catalogues' folder, which is named for their contents. */
export async function writeWords(games: string[], siteScripts: string[]): Promise<string> {
  const code = siteScripts.map((file) => readFileSync(`dist/${file}`, 'utf8')).join();
  const onSite = new Set(code.match(/\b[a-z]+\.\d+\b/g));
  const files: Record<string, Record<string, unknown>> = {};
  for (const language of Object.keys(LANGUAGES).filter((each) => each !== 'en')) {
    for (const name of ['site', ...games]) files[`${language}/${name}.json`] = {};
    for (const { part, id, english, translation } of await readWordings(language)) {
      const name = games.includes(part) && !onSite.has(id) ? part : 'site';
      const text = translation || english;
      const compiled = compileMessageOrThrow(
        LANGUAGES[language].dir ? text.replace(FIGURES, '\u2066$&\u2069') : text,
      );
      const isPlain = compiled.length === 1 && typeof compiled[0] === 'string';
      files[`${language}/${name}.json`][id] = isPlain ? compiled[0] : compiled;
    }
  }
  const folder = `assets/words-${createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 8)}/`;
  for (const [name, messages] of Object.entries(files)) {
    mkdirSync(`dist/${folder}${name.split('/')[0]}`, { recursive: true });
    writeFileSync(`dist/${folder}${name}`, JSON.stringify(messages));
  }
  return folder;
}
