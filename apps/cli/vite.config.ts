import { defineConfig } from 'vite';
import { messages } from '../../tooling/messages.ts';

// Everything is bundled but SQLite, which is native code.
export default defineConfig({
  plugins: [messages],
  ssr: { noExternal: true, external: ['libsql'] },
  build: { ssr: true, target: 'node20', rolldownOptions: { input: { parlour: 'src/main.ts' } } },
});
