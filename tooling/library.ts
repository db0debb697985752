// Builds a game's `src/library.ts` as an ES module that needs no other package, with one file of types.
import { dts } from 'rolldown-plugin-dts';
import { defineConfig } from 'vite';
import { messages } from './messages.ts';

export default defineConfig({
  plugins: [messages, dts({ oxc: true })],
  define: { 'process.env.NODE_ENV': '"production"' },
  // Vite would strip the types from the types.
  oxc: { exclude: [/\.js$/, /\.d\.ts$/] },
  build: { lib: { entry: { library: 'src/library.ts' }, formats: ['es'] }, minify: false },
});
