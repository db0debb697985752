import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { messages } from './messages.ts';

const here = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

// Timeouts only catch hangs; they are long so that a busy machine fails nothing.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

/** `*.test.ts` runs in plain Node, `*.test.tsx` in a simulated page. */
export default defineConfig({
  test: {
    projects: [
      {
        plugins: [messages],
        test: {
          ...patience,
          name: 'node',
          include: ['src/**/*.test.ts'],
          setupFiles: [here('fail-on-console.ts')],
        },
      },
      {
        plugins: [messages],
        test: {
          ...patience,
          name: 'page',
          include: ['src/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: [here('fail-on-console.ts'), here('page-setup.ts')],
        },
      },
    ],
  },
});
