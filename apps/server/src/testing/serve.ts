// A hall in a process of its own, on the data folder given as its argument. Prints its address.
import { startServer } from '../server.ts';

const data = process.argv[2];
const server = await startServer({
  site: `${data}/site`,
  data,
  host: '127.0.0.1',
  port: 0,
  rateLimit: false,
});
console.log(server.url);
