import { defineConfig } from '@lingui/conf';

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en'],
  catalogs: ['apps/*', 'packages/*'].map((folder) => ({
    path: `<rootDir>/${folder.replace('*', '{name}')}/locales/{locale}`,
    include: [`<rootDir>/${folder.replace('*', '{name}')}/src`],
    exclude: ['**/*.test.*', '**/testing/**'],
  })),
  runtimeConfigModule: { i18n: ['@parlour/play/words', 'i18n'], Trans: ['@parlour/ui/trans', 'Trans'] },
});
