import { InputError, isInputError, listOf, type GameCommand } from '@parlour/play';
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { gameNames, games } from './games.ts';
import { generate, type GenerateFlags } from './generate.ts';
import { addHallCommands } from './hall/commands.ts';
import { solve, type SolveFlags } from './solve.ts';
import { complaintOf, oneLine, type Terminal } from './terminal.ts';

export const FAILED = 1;
const BAD_INPUT = 2;

function wholeNumber(flag: string): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text)) throw new InputError(`${flag} must be a whole number, not "${text}".`);
    return Number(text);
  };
}

const usageOf = ([name, { usage, styles }]: [string, GameCommand]): string =>
  `  ${name.padEnd(12)} ${usage}${styles ? `; --style is ${listOf(styles, 'or')}` : ''}`;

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
    .argument('<game>', gameNames)
    .argument('[file]', 'the board, or a picture of a Queener board; standard input without it')
    .option('--each', 'read one board a line, answering each as it comes')
    .option('--json', 'print one JSON object a line')
    .action((game: string, file: string | undefined, flags: SolveFlags) =>
      solve(terminal, game, file, flags),
    );

  program
    .command('generate')
    .description('make boards, with their answers')
    .argument('<game>', gameNames)
    .option('--size <n>', 'how large, as below', wholeNumber('--size'))
    .option('--difficulty <name>', 'how hard, as below')
    .option('--style <name>', 'what kind, as below')
    .option('--count <k>', 'how many', wholeNumber('--count'), 1)
    .option('--seed <text>', 'the same seed gives the same boards')
    .option('--json', 'print one JSON object a line')
    .addHelpText('after', `\nGames:\n${[...games].map(usageOf).join('\n')}`)
    .action((game: string, flags: GenerateFlags) => generate(terminal, game, flags));

  addHallCommands(program, terminal.site);
  return program;
}

/** Runs the command and gives its exit code. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  try {
    await createProgram(terminal).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    terminal.complain(complaintOf(error));
    return isInputError(error) ? BAD_INPUT : FAILED;
  }
}
