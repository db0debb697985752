#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { run } from './program.ts';

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

process.exitCode = await run(process.argv.slice(2), {
  site: fileURLToPath(new URL(/* @vite-ignore */ '../../web/dist', import.meta.url)),
  input: () => process.stdin,
  print: (text) => void process.stdout.write(text),
  complain: (text) => void process.stderr.write(text),
});
