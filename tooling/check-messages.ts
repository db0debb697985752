// Fails on a stale catalogue (which it brings up to date), a missing or broken translation, or words outside a message.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { getCatalogs } from '@lingui/cli/api';
import { readWordings } from './catalogues.ts';
import { literalWords } from './literal-words.ts';
import { linguiConfig } from './expand.ts';
import { translationFault } from './translation-fault.ts';

const catalogs = await getCatalogs(linguiConfig);
const files = catalogs.flatMap((catalog) => linguiConfig.locales.map((code) => catalog.getFilename(code)));
const read = (): string[] => files.map((file) => readFileSync(file, 'utf8'));
const before = read();
execSync('lingui extract --clean');
const after = read();
const faults = files.filter((_, at) => after[at] !== before[at]).map((file) => `${file} was out of date.`);

for (const language of linguiConfig.locales)
  for (const { part, english, translation } of await readWordings(language)) {
    const fault = translationFault(english, translation, language);
    if (fault) faults.push(`${part}, ${language}: “${english}” ${fault}.`);
  }

const VIEWS = /\/(apps\/web|packages\/ui)\/src\/.*\.tsx?$|\/src\/(ui|words)\/.*\.tsx?$/;
for (const file of catalogs.flatMap(({ sourcePaths }) => sourcePaths).filter((path) => VIEWS.test(path)))
  for (const { line, text } of literalWords(readFileSync(file, 'utf8'), file))
    faults.push(`${file}:${line}: “${text}” is not in a message.`);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
