import { readdirSync } from 'node:fs';
import { defineConfig } from '@lingui/conf';
import { LANGUAGES } from './packages/play/src/language.ts';

const packages = readdirSync(new URL('packages', import.meta.url)).map((name) => `packages/${name}`);

export default defineConfig({
  sourceLocale: 'en',
  locales: Object.keys(LANGUAGES),
  // Without places in the source, a catalogue changes only when its messages do.
  format: 'po',
  formatOptions: { origins: false },
  catalogs: ['apps/web', ...packages].map((folder) => ({
    path: `<rootDir>/${folder}/locales/{locale}`,
    include: [`<rootDir>/${folder}/src`],
    exclude: ['**/*.test.*', '**/testing/**'],
  })),
  runtimeConfigModule: { i18n: ['@parlour/play/language', 'i18n'], Trans: ['@parlour/ui/trans', 'Trans'] },
});
