// The server's commands alone, as a program that tests can start and signal.
import { Command } from 'commander';
import { addServerCommands } from '../commands.ts';

const program = new Command();
addServerCommands(program, import.meta.dirname);
await program.parseAsync();
