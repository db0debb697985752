import { InputError } from '@parlour/play';
import type { Command } from 'commander';

interface ServeFlags {
  port: number;
  host: string;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InputError(`--port must be a whole number from 0 to 65535, not ${JSON.stringify(text)}.`);
}

async function serve(site: string, flags: ServeFlags): Promise<void> {
  const { startServer } = await import('@parlour/hall');
  const server = await startServer({ site, ...flags });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => void server.close());
  console.log(`Parlour is open at ${server.url}`);
}

/** The server loads only when one of these runs, so that the other commands start quickly. */
export function addHallCommands(program: Command, site: string): void {
  program
    .command('serve')
    .description("serve the games and Gemology's hall")
    .option('--port <n>', 'the port; 0 picks a free one', readPort, 4780)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 opens it to the network', '127.0.0.1')
    .option('--data <dir>', "the folder of the hall's database")
    .option('--no-rate-limit', 'lift the limits on writes, for load tests')
    .action((flags: ServeFlags) => serve(site, flags));
}
