import { defineConfig } from 'vite';

// Everything is bundled but SQLite, which is native code.
export default defineConfig({
  ssr: { noExternal: true, external: ['libsql'] },
  build: { ssr: true, target: 'node20', rolldownOptions: { input: { parlour: 'src/main.ts' } } },
});
