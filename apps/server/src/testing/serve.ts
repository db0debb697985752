// A server in a process of its own, with the options given in JSON as its argument. Prints its address.
import { readFileSync } from 'node:fs';
import { startServer } from '../server.ts';
import { searches } from './searches.ts';

const { clockFile, isQuiet, ...options } = JSON.parse(process.argv[2]);
const server = await startServer({
  site: `${options.data}/site`,
  host: '127.0.0.1',
  port: 0,
  rateLimit: false,
  searches,
  clock: clockFile && (() => Number(readFileSync(clockFile, 'utf8'))),
  warn: isQuiet ? () => {} : console.error,
  ...options,
});
console.log(server.url);
