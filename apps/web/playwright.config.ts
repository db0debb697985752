import { defineConfig } from '@playwright/test';
import { chromiumLaunch } from './scripts/browser.ts';

export default defineConfig({
  testDir: 'e2e',

  // It builds the site again, which last of all would leave the other worker idle.
  projects: [{ testMatch: 'sixth-game.spec.ts' }, { testIgnore: 'sixth-game.spec.ts' }],
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),

  reporter: 'list',
  // Timeouts only catch hangs; they are long so that a busy machine fails nothing.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
    // The same engine with no browser round it, for little more than half the work.
    launchOptions: chromiumLaunch('chromium-headless-shell'),
  },
});
