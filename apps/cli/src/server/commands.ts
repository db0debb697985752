import { listOf } from '@parlour/play/words';
import { Argument, Option, type Command } from 'commander';
import { BadInput, complaintOf, jsonLine, worded } from '../terminal.ts';
import { readEmbedders, readPublicUrl } from './addresses.ts';
import { tableOf } from './table.ts';

interface DataFlag {
  data?: string;
  database?: string;
}

interface ServeFlags extends DataFlag {
  port: number;
  host: string;
  rateLimit: boolean;
  trustProxy?: boolean;
  publicUrl?: string;
  allowEmbed?: string[];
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

const report = async (work: (server: Server) => Promise<string>): Promise<void> =>
  console.log(await withServer(work));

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

function readFolder(text: string): string {
  if (!/^\s*postgres(ql)?:\/\//i.test(text)) return notEmpty('--data')(text);
  throw new BadInput('bad-flag', '--data takes a folder. Give a PostgreSQL address with --database.');
}

/** Adds the flags that say where the database is. Given both, a command must not guess which to change. */
const withData = (command: Command, takesBoth = false): Command =>
  command
    .option('--data <dir>', "the server's folder (default: parlour in your data folder)", readFolder)
    .addOption(
      new Option('--database <url>', 'a postgres:// address, in place of SQLite in the folder')
        .env('PARLOUR_DATABASE')
        .argParser(notEmpty('--database'))
        .conflicts(takesBoth ? [] : 'data'),
    );

async function list(
  what: Parameters<Server['list']>[0],
  flags: DataFlag & { json?: boolean },
): Promise<void> {
  const rows = await withServer((server) => server.list(what, flags));
  if (!flags.json) console.log(rows.length > 0 ? tableOf(rows) : `There are no ${what}.`);
  else if (rows.length > 0) console.log(rows.map(jsonLine).join('').trimEnd());
}

function copy({ data, database }: DataFlag): Promise<void> {
  if (!database) throw new BadInput('bad-flag', 'Name the PostgreSQL database to copy into with --database.');
  return report((server) => server.copyToPostgres({ data, database }));
}

async function serve(site: string, flags: ServeFlags): Promise<void> {
  const warn = (message: string): void => void process.stderr.write(complaintOf(message));
  const server = await withServer(({ startServer }) => startServer({ site, warn, ...flags }));
  // A terminal and npm may each pass on the same Ctrl+C; the second must not cut the first short.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void server.close());
  const { reach, urls } = server.reach();
  const lines = [`Parlour is open at ${server.url}`];
  if (reach === 'network') lines.push(`Others on your network can open ${listOf(urls, 'or')}`);
  if (reach === 'proxy' && urls.length > 0) lines.push(`Others can open ${urls[0]}`);
  if (reach === 'offline') lines.push('This machine is on no network, so nobody else can join yet.');
  console.log(lines.join('\n'));
}

export function addServerCommands(program: Command, site: string): void {
  withData(program.command('serve'))
    .description("serve the games, rooms and Gemology's hall")
    .option('--port <n>', 'the port; 0 picks a free one', readPort, 4780)
    .option('--host <address>', 'where to listen; 0.0.0.0 is every network', notEmpty('--host'), '127.0.0.1')

    .option('--trust-proxy', "take each client's address from X-Forwarded-For")
    .option('--public-url <url>', 'the address for invitations, behind a proxy or tunnel', readPublicUrl)
    .option(
      '--allow-embed <site>',
      'a site that may show the games in a frame; repeat for more',
      readEmbedders,
    )
    .option('--no-rate-limit', 'lift the limits on writes, for load tests')
    .action((flags: ServeFlags) => serve(site, flags));

  withData(program.command('list'))
    .description('list the players, designs or rooms, with their ids')
    .addArgument(new Argument('<what>').choices(['players', 'designs', 'rooms']))
    .option('--json', 'print one JSON object a line')
    .action(list);

  const remove = program.command('remove').description('remove a design, a player or a room');
  withData(remove.command('design <id>'))
    .description('remove a design and its judgments')
    .action((id: string, flags: DataFlag) => report((server) => server.removeDesign(id, flags)));
  withData(remove.command('player <id>'))
    .description('erase a player with all that is theirs, and hand on the rooms that they host')
    .action((id: string, flags: DataFlag) => report((server) => server.removePlayer(id, flags)));
  withData(remove.command('room <id>'))
    .description('remove a room, by its id or code, with its races and results')
    .action((id: string, flags: DataFlag) => report((server) => server.removeRoom(id, flags)));

  withData(program.command('rejoin <room>'))
    .description("print a code that lets a room's host back in, given the room's code or id")
    .action((id: string, flags: DataFlag) => report((server) => server.rejoin(id, flags)));

  withData(program.command('backup <file>'))
    .description("copy the server's database to a SQLite file, even while it is being served")
    .action((file: string, flags: DataFlag) => report((server) => server.backUp(file, flags)));

  withData(program.command('copy'), true)
    .description('copy the SQLite database in --data into an empty PostgreSQL, and check the copy')
    .action(copy);
}
