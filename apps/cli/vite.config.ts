import { defineConfig } from 'vite';
import { messages } from '../../tooling/messages.ts';

// Everything is bundled but SQLite, which is native code.
export default defineConfig({
  plugins: [messages],
  ssr: { noExternal: true, external: ['libsql'] },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      // As an entry of its own, the server's worker shares no chunk with the code that starts the command.
      input: { parlour: 'src/main.ts', searches: '../server/src/searches/worker.ts' },
      // What pg uses only if it is there.
      external: ['pg-native'],
    },
  },
});
