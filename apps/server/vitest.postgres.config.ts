import { defineConfig } from 'vitest/config';
import config from './vitest.config.ts';

const [node] = config.test.projects;

// The same suite but for the files that no database affects. The rest share their imports, to save time.
export default defineConfig({
  ...node,
  test: {
    ...node.test,
    globalSetup: ['src/testing/onPostgres.ts'],
    exclude: ['**/{listen,missing,peers,searches,site}.test.ts'],
    isolate: false,
    maxWorkers: 2,
  },
});
