import { createRequire } from 'node:module';
import { defineConfig } from '@playwright/test';
import { chromiumLaunch } from './scripts/browser.ts';

const macros = createRequire(import.meta.url).resolve('@lingui/babel-plugin-lingui-macro');

export default defineConfig({
  testDir: 'e2e',
  // Some tests read the site's own list of pages, whose titles are messages.
  '@playwright/test': { babelPlugins: [[macros, { stripMessageField: false }]] },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),

  reporter: 'list',
  // Timeouts only catch hangs; they are long so that a busy machine fails nothing.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1280, height: 720 }, serviceWorkers: 'block', launchOptions: chromiumLaunch() },
});
