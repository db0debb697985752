#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { FAILED, run } from './program.ts';
import { complaintOf } from './terminal.ts';

function fail(cause: unknown): never {
  process.stderr.write(complaintOf(cause));
  process.exit(FAILED);
}

process.on('uncaughtException', fail);
// With nowhere left to complain, the exit code still tells, and a server goes on serving.
process.stderr.on('error', () => {});
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no error.
  if (code === 'EPIPE') process.exit(0);
  fail(`Cannot write the output: ${code === 'ENOSPC' ? 'the disk is full' : message}.`);
});

process.exitCode = await run(process.argv.slice(2), {
  site: fileURLToPath(new URL(/* @vite-ignore */ '../../web/dist', import.meta.url)),
  input: () => process.stdin,
  async print(text) {
    if (!process.stdout.write(text)) await new Promise((resolve) => process.stdout.once('drain', resolve));
  },
  complain: (text) => void process.stderr.write(text),
});
