// A server in a process of its own, with the options given in JSON as its argument. Prints its address.
import { startServer } from '../server.ts';
import { searches } from './searches.ts';

const { aheadMs = 0, ...options } = JSON.parse(process.argv[2]);
const server = await startServer({
  site: `${options.data}/site`,
  host: '127.0.0.1',
  port: 0,
  rateLimit: false,
  searches,
  clock: () => Date.now() + aheadMs,
  ...options,
});
console.log(server.url);
