import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { LANGUAGES } from '@parlour/play/language';
import { build } from 'vite';

const files = readdirSync('dist', { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => statSync(`dist/${file}`).isFile())
  .sort();

const hash = createHash('sha256');
for (const file of files) hash.update(file).update(readFileSync(`dist/${file}`));

const languages = Object.fromEntries(
  Object.entries(LANGUAGES).map(([code, { letters }]) => [
    code,
    files.filter((file) => file.split('/')[2] === code || (letters && file.includes(`-${letters}-`))),
  ]),
);
const common = files.filter((file) => !Object.values(languages).flat().includes(file));

await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  define: { SITE: JSON.stringify({ version: hash.digest('hex').slice(0, 16), files: common, languages }) },
  build: {
    emptyOutDir: false,
    lib: { entry: 'service-worker/sw.ts', name: 'sw', formats: ['iife'], fileName: () => 'sw.js' },
  },
});
