import { defineConfig } from 'vite';

// The rules as one file for a plain script tag.
export default defineConfig({
  build: {
    lib: {
      entry: 'src/index.ts',
      name: 'Weathervane',
      formats: ['umd'],
      fileName: () => 'weathervane.umd.js',
    },
  },
});
