import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { codeSplitting } from './scripts/chunks.ts';
import { compileHints } from './scripts/compile-hints.ts';
import { readWordings } from '../../tooling/catalogues.ts';
import { messagesWith } from '../../tooling/messages.ts';

const messages = messagesWith(
  new Map((await readWordings('en')).map(({ part, hash, id }) => [`${part} ${hash}`, id])),
);

// A definition imports its levels late for the page and at once for its worker, on purpose.
const checks = { bundlerTimings: false, ineffectiveDynamicImport: false };

export default defineConfig({
  // Relative addresses let the built site live under any path.
  base: './',
  plugins: [messages, react(), tailwind(), compileHints],
  worker: { format: 'es', plugins: () => [messages], rolldownOptions: { checks } },
  server: { proxy: { '/api': 'http://127.0.0.1:4780' } },
  build: {
    target: ['chrome125', 'firefox128', 'safari17.5'],
    manifest: true,
    // Each page's HTML preloads its own scripts, and later ones come from the offline cache.
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: ['index.html', 'src/main.tsx'],
      output: { codeSplitting },
      checks,
    },
  },
});
