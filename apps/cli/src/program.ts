import { listOf } from '@parlour/play/words';
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { solvable } from './games.ts';
import { generate, generating, usageOf, type GenerateFlags } from './generate.ts';
import { pack } from './pack.ts';
import { addServerCommands } from './server/commands.ts';
import { solve, type SolveFlags } from './solve.ts';
import { BadInput, complaintOf, oneLine, worded, type Terminal } from './terminal.ts';

export const FAILED = 1;
const BAD_INPUT = 2;

function wholeNumber(flag: string): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text)) throw new BadInput('bad-flag', `${flag} must be a whole number, not "${text}".`);
    return Number(text);
  };
}

const namesOf = (games: { id: string }[]): string =>
  listOf(
    games.map(({ id }) => id),
    'or',
  );

function createProgram(terminal: Terminal): Command {
  const program = new Command('parlour')
    .description('Five puzzle games: serve them, solve boards and make new ones.')
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => void terminal.print(text),
      writeErr: terminal.complain,
      outputError: (text, write) => write(`parlour: ${oneLine(text.replace(/^error: /, ''))}\n`),
    });

  program
    .command('solve')
    .description('solve a board from a file or standard input')
    .argument('<game>', namesOf(solvable))
    .argument(
      '[file]',
      'the board, or a picture of one, for a game that reads them; standard input without it',
    )
    .option('--each', 'read one board a line, answering each as it comes')
    .option('--json', 'print one JSON object a line')
    .action((game: string, file: string | undefined, flags: SolveFlags) =>
      solve(terminal, game, file, flags),
    );

  program
    .command('generate')
    .description('make boards, with their answers')
    .argument('<game>', namesOf(generating))
    .option('--size <n>', 'how large, as below', wholeNumber('--size'))
    .option('--difficulty <name>', 'how hard, as below')
    .option('--style <name>', 'what kind, as below')
    .option('--stars <count>', 'queens in each row, column and region, as below')
    .option('--count <k>', 'how many', wholeNumber('--count'), 1)
    .option('--seed <text>', 'the same seed gives the same boards')
    .option('--json', 'print one JSON object a line')
    .addHelpText('after', `\nGames:\n${generating.map(usageOf).join('\n')}`)
    .action((game: string, flags: GenerateFlags) => generate(terminal, game, flags));

  program
    .command('pack')
    .description('check a pack file, and print its link from /pack on')
    .argument('[file]', 'the pack; standard input without it')
    .action((file: string | undefined) => pack(terminal, file));

  addServerCommands(program, terminal.site);
  return program;
}

/** Runs the command and gives its exit code. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  try {
    await createProgram(terminal).parseAsync(args, { from: 'user' });
    return 0;
  } catch (cause) {
    const error = worded(cause);
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    terminal.complain(complaintOf(error));
    return error instanceof BadInput ? BAD_INPUT : FAILED;
  }
}
