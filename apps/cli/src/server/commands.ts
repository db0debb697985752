import { listOf } from '@parlour/play/words';
import { Option, type Command } from 'commander';
import { BadInput, complaintOf, worded } from '../terminal.ts';

interface DataFlag {
  data?: string;
}

interface ServeFlags extends DataFlag {
  port: number;
  host: string;
  rateLimit: boolean;
  trustProxy?: boolean;
}

type Server = typeof import('@parlour/server');

/** The server is loaded only when one of these commands runs, so that the others start quickly. */
async function withServer<Value>(work: (server: Server) => Value | Promise<Value>): Promise<Value> {
  const server = await import('@parlour/server');
  try {
    return await work(server);
  } catch (error) {
    throw worded(error, server.explain);
  }
}

const report = async (work: (server: Server) => string): Promise<void> => console.log(await withServer(work));

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new BadInput(
    'bad-flag',
    `--port must be a whole number from 0 to 65535, not ${JSON.stringify(text)}.`,
  );
}

/** An unset shell variable must not come to mean "every address" or "this folder". */
function notEmpty(flag: string): (text: string) => string {
  return (text) => {
    if (text.trim() === '') throw new BadInput('bad-flag', `${flag} is empty.`);
    return text;
  };
}

const dataOption = (): Option =>
  new Option('--data <dir>', "the server's folder (default: parlour in your data folder)").argParser(
    notEmpty('--data'),
  );

async function serve(site: string, flags: ServeFlags): Promise<void> {
  const warn = (message: string): void => void process.stderr.write(complaintOf(message));
  const server = await withServer(({ startServer }) => startServer({ site, warn, ...flags }));
  // A terminal and npm may each pass on the same Ctrl+C; the second must not cut the first short.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void server.close());
  const { reach, urls } = server.reach();
  const lines = [`Parlour is open at ${server.url}`];
  if (reach === 'network') lines.push(`Others on your network can open ${listOf(urls, 'or')}`);
  if (reach === 'offline') lines.push('This machine is on no network, so nobody else can join yet.');
  console.log(lines.join('\n'));
}

export function addServerCommands(program: Command, site: string): void {
  program
    .command('serve')
    .description("serve the games, rooms and Gemology's hall")
    .option('--port <n>', 'the port; 0 picks a free one', readPort, 4780)
    .option('--host <address>', 'where to listen; 0.0.0.0 is every network', notEmpty('--host'), '127.0.0.1')
    .addOption(dataOption())
    .option('--trust-proxy', "take each client's address from X-Forwarded-For")
    .option('--no-rate-limit', 'lift the limits on writes, for load tests')
    .action((flags: ServeFlags) => serve(site, flags));

  const remove = program.command('remove').description('remove a design or a player');
  remove
    .command('design <id>')
    .description('remove a design and its judgments')
    .addOption(dataOption())
    .action((id: string, flags: DataFlag) => report((server) => server.removeDesign(id, flags)));
  remove
    .command('player <id>')
    .description('remove a player with their designs, judgments, pass and the rooms that they host')
    .addOption(dataOption())
    .action((id: string, flags: DataFlag) => report((server) => server.removePlayer(id, flags)));

  program
    .command('backup <file>')
    .description("copy the server's database, even while it is being served")
    .addOption(dataOption())
    .action((file: string, flags: DataFlag) => report((server) => server.backUp(file, flags)));

  program
    .command('unsettle')
    .description("undo the hall's settlements dated in the future, after its clock was wrong")
    .addOption(dataOption())
    .action((flags: DataFlag) => report((server) => server.unsettle(flags)));
}
