import { defineConfig } from 'vite';
import { messages } from '../../tooling/messages.ts';

// The rules as one file for a plain script tag.
export default defineConfig({
  plugins: [messages],
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    emptyOutDir: false,
    lib: {
      entry: 'src/library.ts',
      name: 'Weathervane',
      formats: ['umd'],
      fileName: () => 'weathervane.umd.js',
    },
  },
});
