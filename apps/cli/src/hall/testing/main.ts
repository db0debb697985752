// The hall's commands alone, as a program that tests can start and signal.
import { Command } from 'commander';
import { addHallCommands } from '../commands.ts';

const program = new Command();
addHallCommands(program, import.meta.dirname);
await program.parseAsync();
